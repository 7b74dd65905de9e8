import { BaseElement } from '../base/base-element.js';
import { beforeFlush } from '../base/updates.js';

const listeners = new WeakMap<Node, () => void>();
let observer: MutationObserver | undefined;

function notify(records: readonly MutationRecord[]): void {
  for (const { target } of records) {
    let node: Node | null = target;
    while (node && !(node instanceof BaseElement)) node = node.parentNode;
    if (node) listeners.get(node)?.();
  }
}

/** Calls back when the text in an element changes: soon after, or else before the next step or query. */
export function watchContent(element: BaseElement, callback: () => void): void {
  if (!observer) {
    const shared = (observer = new MutationObserver(notify));
    beforeFlush(() => notify(shared.takeRecords()));
  }
  listeners.set(element, callback);
  observer.observe(element, { subtree: true, childList: true, characterData: true });
}

function textOf(node: Node, read: (text: string) => string): string {
  // `instanceof` would miss the nodes that an iframe made.
  if (node.nodeType === Node.TEXT_NODE) return read((node as Text).data);
  if (node.nodeName === 'BR') return '\n';
  // A tag of ours may not have been upgraded yet.
  const { slot, localName } = node as Partial<Element>;
  const isInline = localName && !slot && !/^(?:spine-|sprite-|s(?:tyle|cript)$)/.test(localName);
  return isInline ? textIn(node as Element, read) : '';
}

function textIn(element: Element, read: (text: string) => string): string {
  let text = '';
  for (let child = element.firstChild; child; child = child.nextSibling) text += textOf(child, read);
  return text;
}

/** An element's text as a page would set it, without that of the scene's elements in it. */
export function contentOf(element: Element, keepsWhiteSpace: boolean): string {
  if (keepsWhiteSpace) return textIn(element, (text) => text);
  return textIn(element, (text) => text.replace(/[\t\n\f\r]/g, ' '))
    .replace(/ +/g, ' ')
    .replace(/^ | $/gm, '');
}
