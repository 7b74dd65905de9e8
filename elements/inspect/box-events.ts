import { windowOf } from '../base/styles.js';
import { pathOf } from '../base/tree.js';
import { until } from '../features/until.js';
import type { StageHost } from '../host/stage-host.js';
import { sendClick } from '../scene/pointer-events.js';
import type { BoxTree } from './box-tree.js';

const CLICKS = ['click', 'auxclick', 'dblclick'];
const CROSSING = /^(pointer|mouse)(over|out|enter|leave)$/;
const CROSSINGS = ['pointer', 'mouse'].flatMap((family) =>
  ['over', 'out', 'enter', 'leave'].map((verb) => family + verb),
);

/** An event like the original, which the stage has yet to route. */
function twinOf(event: MouseEvent, type: string, changes: PointerEventInit): MouseEvent {
  const init = new Proxy(changes, {
    get: (_, key) => Reflect.get(key in changes ? changes : event, key) as unknown,
  });
  return new (event.constructor as typeof MouseEvent)(type, init);
}

/**
 * The browser aims the pointer at boxes, but a page must behave the same with `inspect` as without. So an event that
 * hits a box is sent to the picture instead, and from there the stage gives it to the art under the pointer.
 */
export class BoxEvents {
  readonly #host: StageHost;
  readonly #boxes: BoxTree;
  readonly #picture: HTMLElement;
  readonly #seen = new WeakSet<Event>();
  /** Whether the latest `over` and the latest `out` had a box as their target. Each `enter` or `leave` follows one. */
  #isOverBox = false;
  #isOutOfBox = false;
  /** What the latest press and release hit. */
  #pressed: EventTarget | undefined;
  #released: EventTarget | undefined;
  /** Whether the page has captured the latest pointer for an element, which then gets its events wherever it is. */
  #isCaptured = false;

  constructor(host: StageHost, boxes: BoxTree, signal: AbortSignal) {
    const { element, pointers } = host;
    this.#host = host;
    this.#boxes = boxes;
    this.#picture = host.parts.root;
    pointers.intercept = (event, target) => this.#intercept(event, target);
    until(signal, () => (pointers.intercept = undefined));
    const crossed = (event: Event) => this.#intercept(event as MouseEvent, event.composedPath()[0]);
    // These are not all composed, so the window may not hear of a stage in a shadow root.
    for (const target of [windowOf(element), element])
      for (const type of CROSSINGS) target.addEventListener(type, crossed, { capture: true, signal });
  }

  /** Says whether the event was stopped. */
  #intercept(event: MouseEvent, target: EventTarget | undefined): boolean {
    if (!event.isTrusted || this.#seen.has(event) || !event.composedPath().includes(this.#host.element))
      return false;
    this.#seen.add(event);
    const verb = CROSSING.exec(event.type)?.[2];
    const stops = verb
      ? this.#crossed(event, target as Element, verb)
      : this.#acted(event, target as Element);
    if (stops) event.stopImmediatePropagation();
    return stops;
  }

  #acted(event: MouseEvent, target: Element): boolean {
    const { type, pointerId, pointerType } = event as PointerEvent;
    const isBox = this.#boxes.of(target) !== undefined;
    if (type === 'pointerdown') this.#pressed = target;
    if (type === 'pointerup') this.#released = target;
    if (type.startsWith('pointer'))
      this.#isCaptured = isBox && type !== 'pointerdown' && target.hasPointerCapture(pointerId);
    // A press on one box and a release on another make a click on whatever holds them both.
    const isSplitClick =
      CLICKS.includes(type) &&
      event.detail > 0 &&
      this.#pressed !== this.#released &&
      [this.#pressed, this.#released].every((each) => each === this.#picture || this.#boxes.of(each));
    if (!(isBox || isSplitClick) || (this.#isCaptured && type !== 'wheel')) return false;
    // The browser captures a finger for what it came down on.
    if (type === 'pointerdown' && pointerType === 'touch') this.#picture.setPointerCapture(pointerId);
    this.#sendToPicture(event);
    return true;
  }

  #crossed(event: MouseEvent, target: Element, verb: string): boolean {
    const { element } = this.#host;
    if (verb === 'enter' || verb === 'leave')
      return target !== element && (verb === 'enter' ? this.#isOverBox : this.#isOutOfBox);

    const isBox = this.#boxes.of(target) !== undefined;
    const other = this.#boxes.of(event.relatedTarget);
    if (verb === 'over') this.#isOverBox = isBox;
    else this.#isOutOfBox = isBox;
    // Within the picture, the stage itself tells when the pointer goes from one element's art to another's.
    if (isBox && !other && event.relatedTarget !== element) this.#sendToPicture(event);
    if (isBox || target === this.#picture) return isBox || other !== undefined;
    if (other) this.#crossHolders(event, target, other.element);
    return false;
  }

  /** Between a box and HTML, the browser leaves out the `enter` or `leave` of the elements that hold them both. */
  #crossHolders(event: MouseEvent, html: Element, box: Element): void {
    const { element } = this.#host;
    const path = pathOf(html);
    const aroundBox = pathOf(box);
    const holders = path
      .slice(0, path.indexOf(element))
      .filter((at) => aroundBox.includes(at) && at.localName !== 'slot' && at !== this.#picture);
    const type = event.type.replace('over', 'enter').replace('out', 'leave');
    for (const holder of holders)
      holder.dispatchEvent(twinOf(event, type, { bubbles: false, cancelable: false, composed: false }));
  }

  #sendToPicture(event: MouseEvent): void {
    const twin = twinOf(event, event.type, {
      coalescedEvents: (event as PointerEvent).getCoalescedEvents?.(),
      predictedEvents: (event as PointerEvent).getPredictedEvents?.(),
    });
    const proceeds =
      event.type === 'click' ? sendClick(twin, pathOf(this.#picture)) : this.#picture.dispatchEvent(twin);
    if (!proceeds) event.preventDefault();
  }
}
