import { BaseElement } from './base-element.js';

/** What is shown in one of these is ordinary HTML beside the scene, and no part of it. */
const OVERLAY_SLOTS = ['poster', 'progress', 'error'];

/** The nearest of our elements above a node, through wrappers, their slots and their shadow roots. */
export function parentOf(element: Element): BaseElement | undefined {
  for (let at: Element | undefined = element; at;) {
    const parent: ParentNode | null = at.parentNode;
    if (parent instanceof BaseElement) return OVERLAY_SLOTS.includes(at.slot) ? undefined : parent;
    at = at.assignedSlot ?? (parent instanceof ShadowRoot ? parent.host : (at.parentElement ?? undefined));
  }
  return undefined;
}

/** The nearest of our elements below one, in the order that the page shows them. */
export function* childrenOf(element: Element): Generator<BaseElement> {
  const assigned = element instanceof HTMLSlotElement ? element.assignedElements() : [];
  const holder = element instanceof BaseElement ? element : (element.shadowRoot ?? element);
  for (const child of assigned.length ? assigned : holder.children) {
    if (child instanceof BaseElement) yield child;
    else yield* childrenOf(child);
  }
}

export function* descendantsOf(element: Element): Generator<BaseElement> {
  for (const child of childrenOf(element)) {
    yield child;
    yield* descendantsOf(child);
  }
}

/** An element and all above it, as an event would pass them. */
export function pathOf(element: Element): Element[] {
  const { assignedSlot, parentNode, parentElement } = element;
  const parent = assignedSlot ?? (parentNode instanceof ShadowRoot ? parentNode.host : parentElement);
  return parent ? [element, ...pathOf(parent)] : [element];
}
