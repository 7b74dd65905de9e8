import type { Point } from '../../src/ports/index.js';
import type { Actor } from '../../src/stage/actor.js';
import type { Stage } from '../../src/stage/stage.js';
import type { WorldPointer } from '../base/events.js';
import { windowOf } from '../base/styles.js';
import { flushUpdates } from '../base/updates.js';
import type { ClientSpace } from './client-space.js';

// prettier-ignore
const TYPES = [
  'click', 'auxclick', 'dblclick', 'contextmenu', 'wheel', 'mousedown', 'mouseup', 'mousemove',
  'pointerdown', 'pointerup', 'pointermove', 'pointercancel', 'pointerover', 'pointerenter', 'pointerout',
];

export interface PointerHost {
  readonly element: HTMLElement;
  readonly picture: HTMLElement;
  readonly stage: Stage;
  readonly box: { readonly space: ClientSpace; measure(): void };
}

/** What is under a pointer. */
export interface Sighting {
  /** The topmost drawable element there, if any. */
  drawable: Element | undefined;
  where: WorldPointer;
}

/** The element that stands for each actor. */
export const elementsByActor = new WeakMap<Actor, Element & { cursor: string }>();

/** Events that must not be routed: those that have been, and our own copies of them. */
export const routed = new WeakSet<Event>();

const connected = new Map<EventTarget, Pointers>();
/** How many stages listen at each window. */
const stageCounts = new WeakMap<Window, number>();

/** Listens at the window, ahead of the page, so that the page hears each event once. */
export function route(event: Event): void {
  // `instanceof` would miss the events of an iframe.
  if (!('clientX' in event) || routed.has(event)) return;
  const path = event.composedPath();
  const pointers = path.map((target) => connected.get(target)).find(Boolean);
  if (!pointers) return;
  routed.add(event);
  pointers.handle(event as MouseEvent, path[0]);
}

/** Tells each pointer event in a stage's box where in the world it happened, and on which slot and area. */
export class Pointers {
  /** Passes events on to the elements inside the stage, once there are any. */
  retargeting: { handle(event: MouseEvent, sighting: Sighting): void; reset(): void } | undefined;
  /** Says whether `inspect` has taken over an event that hit one of its boxes. */
  declare intercept?: (event: MouseEvent, target: EventTarget | undefined) => boolean;

  readonly #host: PointerHost;
  #window: Window = window;

  constructor(host: PointerHost) {
    this.#host = host;
  }

  connect(): void {
    connected.set(this.#host.element, this);
    this.#window = windowOf(this.#host.element);
    this.#listen(1, 'addEventListener');
  }

  disconnect(): void {
    if (!connected.delete(this.#host.element)) return;
    this.retargeting?.reset();
    this.#listen(-1, 'removeEventListener');
  }

  /** Where an event happened, in CSS pixels from the stage's top left. */
  screenPoint({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    return this.#host.box.space.toBox(clientX, clientY, this.#host.stage.view);
  }

  /** @internal */
  handle(event: MouseEvent, target: EventTarget | undefined): void {
    if (this.intercept?.(event, target)) return;
    const { element, picture, box } = this.#host;
    flushUpdates();
    box.measure();
    // Anything else is HTML over the picture, or an element that has captured the pointer.
    const isOnPicture = target === picture.parentNode || (target === element && event.isTrusted);
    const sighting = this.look(event, isOnPicture && event.type !== 'pointerout');
    Object.assign(event, sighting.where);
    if (isOnPicture) this.retargeting?.handle(event, sighting);
  }

  /** Finds the place of an event in the world and, with `hits`, what is drawn there. Shows the cursor for that. */
  look(event: MouseEvent, hits: boolean): Sighting {
    const { stage, picture } = this.#host;
    stage.updateView();
    const point = this.screenPoint(event);
    const { x: worldX, y: worldY } = stage.view.screenToWorld(point.x, point.y);
    const looks = hits && stage.view.shows(point);
    const hit = looks ? stage.hitTest(point) : undefined;
    const area = looks ? stage.areaAt(point, hit) : undefined;
    const drawables = [];
    for (let actor = hit?.actor; actor; actor = actor.parent) drawables.push(elementsByActor.get(actor));
    const cursor = hit?.cursor ?? drawables.find((drawable) => drawable?.cursor)?.cursor ?? '';
    picture.parentElement?.style.setProperty('cursor', cursor);
    return {
      drawable: drawables.find(Boolean),
      where: { worldX, worldY, ...(hit?.slot !== undefined && { slot: hit.slot }), ...(area && { area }) },
    };
  }

  #listen(change: 1 | -1, method: 'addEventListener' | 'removeEventListener'): void {
    const before = stageCounts.get(this.#window) ?? 0;
    stageCounts.set(this.#window, before + change);
    // The window cannot see into a closed shadow root, so the element listens too.
    const targets: EventTarget[] = before && before + change ? [] : [this.#window];
    for (const target of [...targets, this.#host.element])
      for (const type of TYPES) target[method](type, route, { capture: true, passive: type === 'wheel' });
  }
}
