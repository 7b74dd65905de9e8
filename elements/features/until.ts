import type { CSSResult } from '@lit/reactive-element';
import { adoptStyles } from '../base/styles.js';

// What a feature does to the page, each undone when its signal aborts.

export function until(signal: AbortSignal, undo: () => void): void {
  signal.addEventListener('abort', undo);
}

export function styleUntil(signal: AbortSignal, element: Element, styles: CSSResult): void {
  const [root, sheet] = [element.shadowRoot as ShadowRoot, adoptStyles(element, styles)];
  until(signal, () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((at) => at !== sheet)));
}

export function showUntil(signal: AbortSignal, { shadowRoot }: Element, node: Element): void {
  shadowRoot?.prepend(node);
  until(signal, () => node.remove());
}
