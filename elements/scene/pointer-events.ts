import type { WorldPointer } from '../base/events.js';
import { routed } from '../host/pointers.js';

// prettier-ignore
const COPIED = [
  'bubbles', 'cancelable', 'composed', 'view', 'detail', 'screenX', 'screenY', 'clientX', 'clientY', 'movementX',
  'movementY', 'ctrlKey', 'shiftKey', 'altKey', 'metaKey', 'button', 'buttons', 'pointerId', 'pointerType',
  'isPrimary', 'width', 'height', 'pressure', 'tangentialPressure', 'tiltX', 'tiltY', 'twist', 'deltaX', 'deltaY', 'deltaZ',
  'deltaMode',
] as const satisfies (keyof PointerEvent | keyof WheelEvent)[];

/** These elements act on a synthetic click too, so they would act on both the copy and the original. */
const ACTIVATED = 'a[href], button, summary';

/** The events that we made. */
const copies = new WeakSet<Event>();

export function isCopy(event: Event): boolean {
  return copies.has(event);
}

/** Gives the position properties for the copy of an event. */
export type Locator = (event: MouseEvent) => WorldPointer & Pick<MouseEvent, 'offsetX' | 'offsetY'>;

/** An event like the original, for another target. */
export function copyOf(
  original: MouseEvent,
  type: string,
  locate: Locator,
  changes?: MouseEventInit,
): MouseEvent {
  const init = Object.fromEntries(COPIED.map((key) => [key, (original as PointerEvent & WheelEvent)[key]]));
  const Kind = type.startsWith('mouse') ? MouseEvent : (original.constructor as typeof MouseEvent);
  const copy = new Kind(type, { ...init, ...changes });
  const own: Record<string, unknown> = { ...locate(original) };
  for (const name of ['getCoalescedEvents', 'getPredictedEvents'] as const) {
    const others = type === 'pointermove' && (original as PointerEvent)[name]?.();
    if (others) own[name] = () => others.map((other) => copyOf(other, type, locate));
  }
  // Not assigned, since the offsets have only getters. The getters count from the target's box, and a drawable element has none.
  Object.defineProperties(copy, Object.getOwnPropertyDescriptors(own));
  copies.add(copy);
  routed.add(copy);
  return copy;
}

/** An element and those above it, as far as the stage. */
export type ElementPath = readonly Element[];

/**
 * Sends a click's copy to the first of a path, and says whether the original still has its default action to do.
 * A label is watched, because Firefox's may take the copy for the end of a drag, and ignore it.
 */
export function sendClick(copy: MouseEvent, path: ElementPath): boolean {
  const control = path.find((element): element is HTMLLabelElement => element.localName === 'label')?.control;
  let hasActed = path.some((element) => element.matches(ACTIVATED));
  const watch = ({ target }: Event) => (hasActed ||= target === control);
  const root = control?.getRootNode();
  root?.addEventListener('click', watch, true);
  const proceeds = path[0]?.dispatchEvent(copy) ?? true;
  root?.removeEventListener('click', watch, true);
  return proceeds && !hasActed;
}

/** Sends the events of a pointer that goes from one element to another, in the order that a browser does. */
export function cross(from: ElementPath, to: ElementPath, original: MouseEvent, locate: Locator): void {
  const [left, entered] = [from[0], to[0]];
  if (!left || !entered || left === entered) return;
  const isTouch = (original as PointerEvent).pointerType === 'touch';
  for (const family of isTouch ? ['pointer'] : ['pointer', 'mouse']) {
    const send = (target: Element, verb: string, relatedTarget: Element) => {
      const bubbles = verb === 'over' || verb === 'out';
      const init = { relatedTarget, bubbles, cancelable: bubbles, composed: bubbles };
      target.dispatchEvent(copyOf(original, family + verb, locate, init));
    };
    send(left, 'out', entered);
    for (const element of from) if (!to.includes(element)) send(element, 'leave', entered);
    send(entered, 'over', left);
    for (const element of to.toReversed()) if (!from.includes(element)) send(element, 'enter', left);
  }
}
