import { BaseElement } from './base-element.js';
import { isUnimported } from './tags.js';

/** What is shown in one of these slots is ordinary HTML beside the scene, and no part of it. */
const OVERLAY_SLOTS = ['poster', 'progress', 'error'];

/** The element above another in the flat tree. `instanceof` would miss the nodes of an iframe. */
function flatParentOf({ assignedSlot, parentNode, parentElement }: Element): Element | undefined {
  return assignedSlot ?? parentElement ?? (parentNode as ShadowRoot | null)?.host;
}

/** The nearest of our elements above an element, through wrappers, their slots and their shadow roots. */
export function parentOf(element: BaseElement): BaseElement | undefined {
  for (let at: Element | undefined = element; at; at = flatParentOf(at)) {
    const parent = at.parentElement;
    if (parent instanceof BaseElement && !parent.passesChildren)
      return OVERLAY_SLOTS.includes(at.slot) ? undefined : parent;
    if (parent && isUnimported(parent))
      void customElements.whenDefined(parent.localName).then(() => element.relink());
  }
  return undefined;
}

/** The nearest of our elements below one, in the order that the page shows them. */
export function* childrenOf(element: Element): Generator<BaseElement> {
  const assigned = (element as Partial<HTMLSlotElement>).assignedElements?.() ?? [];
  const holder = element instanceof BaseElement ? element : (element.shadowRoot ?? element);
  // Reading `children` makes a collection, which is slow for a crowd of childless elements.
  for (const child of assigned.length || !holder.firstElementChild ? assigned : holder.children) {
    if (child instanceof BaseElement) yield child;
    if (!(child instanceof BaseElement) || child.passesChildren) yield* childrenOf(child);
  }
}

export function* descendantsOf(element: Element): Generator<BaseElement> {
  for (const child of childrenOf(element)) {
    yield child;
    if (!child.passesChildren) yield* descendantsOf(child);
  }
}

/** An element and all above it, as an event would pass them. */
export function pathOf(element: Element): Element[] {
  const parent = flatParentOf(element);
  return parent ? [element, ...pathOf(parent)] : [element];
}
