import { Signal } from '../../src/shared/signal.js';
import type { Actor } from '../../src/stage/actor.js';
import type { StageRunner } from '../../src/stage/stage-runner.js';
import type { Stage } from '../../src/stage/stage.js';
import type { Point } from '../../src/ports/index.js';
import type { WorldPointer } from '../base/events.js';
import { windowOf } from '../base/styles.js';
import { pathOf } from '../base/tree.js';
import { flushUpdates } from '../base/updates.js';
import type { ClientSpace } from './client-space.js';
import { copyOf, cross, isCopy, sendClick, type ElementPath, type Locator } from './pointer-events.js';

const CLICKS = ['click', 'auxclick', 'dblclick'];
const RETARGETED = [
  ...CLICKS,
  ...['pointerdown', 'pointerup', 'pointermove', 'pointercancel'],
  ...['mousedown', 'mouseup', 'mousemove', 'contextmenu', 'wheel'],
];
const ARRIVALS = ['pointerover', 'pointerenter'];
const TYPES = [...RETARGETED, ...ARRIVALS, 'pointerout'];
/** Looking under a still pointer may take this share of the time. */
const HOVER_BUDGET = 0.05;

interface PointerHost {
  readonly element: HTMLElement;
  readonly picture: HTMLElement;
  readonly stage: Stage;
  readonly runner: StageRunner;
  readonly box: { readonly space: ClientSpace; measure(): void };
}

/** The element that stands for each actor. */
export const elementsByActor = new WeakMap<Actor, Element & { cursor: string }>();

const connected = new Map<EventTarget, Pointers>();
/** How many stages listen at each window. */
const stageCounts = new WeakMap<Window, number>();
const routed = new WeakSet<Event>();

/** Listens at the window, ahead of the page, so that the page hears each event once. */
function route(event: Event): void {
  // `instanceof` would miss the events of an iframe.
  if (!('clientX' in event) || isCopy(event) || routed.has(event)) return;
  const path = event.composedPath();
  const pointers = path.map((target) => connected.get(target)).find(Boolean);
  if (!pointers) return;
  routed.add(event);
  pointers.handle(event as MouseEvent, path[0]);
}

/** A listener that may cancel the wheel delays scrolling, so ours may only while the mouse is on a drawable in a stage. */
function letWheelBeCancelled(target: EventTarget, allowed: boolean): void {
  target.removeEventListener('wheel', route, true);
  target.addEventListener('wheel', route, { capture: true, passive: !allowed });
}

/** Gives the pointer events in a stage's box to the element that is drawn under them. */
export class Pointers {
  readonly #host: PointerHost;
  readonly #hovers = new Map<number, { path: ElementPath; event: PointerEvent }>();
  readonly #followers = new Signal<Point>();
  #window: Window = window;
  #pressed: ElementPath | undefined;
  #nextLookMs = 0;

  constructor(host: PointerHost) {
    this.#host = host;
    host.runner.drawn.add(() => this.#hovers.size && queueMicrotask(() => this.#lookAgain()));
  }

  connect(): void {
    const { element } = this.#host;
    connected.set(element, this);
    this.#window = windowOf(element);
    const isFirst = this.#countStage(1) === 1;
    // The window cannot see into a closed shadow root, so the element listens too.
    for (const target of isFirst ? [this.#window, element] : [element])
      for (const type of TYPES)
        target.addEventListener(type, route, { capture: true, passive: type === 'wheel' });
  }

  disconnect(): void {
    if (!connected.delete(this.#host.element)) return;
    this.#hovers.clear();
    this.#pressed = undefined;
    for (const target of this.#countStage(-1) ? [this.#host.element] : [this.#window, this.#host.element]) {
      for (const type of TYPES) target.removeEventListener(type, route, true);
    }
  }

  /** Where an event happened, in CSS pixels from the stage's top left. */
  screenPoint({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    return this.#host.box.space.toBox(clientX, clientY, this.#host.stage.view);
  }

  /** Reports the pointer wherever on the page it goes, as a `screenPoint`. Returns the listener's remover. */
  follow(listener: (point: Point) => void): () => void {
    const view = this.#window;
    const types = ['pointermove', 'pointerdown'] as const;
    for (const type of types) view.addEventListener(type, this.#tellFollowers, true);
    const remove = this.#followers.add(listener);
    return () => {
      remove();
      if (!this.#followers.size)
        for (const type of types) view.removeEventListener(type, this.#tellFollowers, true);
    };
  }

  /** @internal */
  handle(event: MouseEvent, target: EventTarget | undefined): void {
    const { element, picture } = this.#host;
    flushUpdates();
    this.#host.box.measure();
    // Anything else is HTML over the picture, or an element that has captured the pointer.
    const isOnPicture = target === picture.parentNode || (target === element && event.isTrusted);
    const { path, where } = this.#look(event, isOnPicture && event.type !== 'pointerout');
    Object.assign(event, where);
    if (!isOnPicture || ARRIVALS.includes(event.type)) return;

    const before = this.#hovers.get((event as PointerEvent).pointerId)?.path;
    const isCancel = event.type === 'pointercancel';
    if (event.type.startsWith('pointer') && !isCancel) this.#hover(event as PointerEvent, path, where);
    if (event.type === 'pointerdown') this.#pressed = path;
    if (!RETARGETED.includes(event.type)) return;

    // As in HTML, a click belongs to what both the press and the release were in.
    const pressed = CLICKS.includes(event.type) ? this.#pressed : undefined;
    const receiver = isCancel ? before?.[0] : path.find((element) => pressed?.includes(element) ?? true);
    if (receiver && receiver !== element) this.#redirect(event, receiver, where);
  }

  #countStage(change: number): number {
    const count = (stageCounts.get(this.#window) ?? 0) + change;
    stageCounts.set(this.#window, count);
    return count;
  }

  #redirect(event: MouseEvent, receiver: Element, where: WorldPointer): void {
    event.stopImmediatePropagation();
    const copy = copyOf(event, event.type, this.#locator(where));
    const proceeds =
      event.type === 'click' ? sendClick(copy, pathOf(receiver)) : receiver.dispatchEvent(copy);
    if (!proceeds) event.preventDefault();
  }

  #look(event: MouseEvent, hits: boolean): { path: ElementPath; where: WorldPointer } {
    const { stage, element, picture } = this.#host;
    stage.updateView();
    const point = this.screenPoint(event);
    const world = stage.view.screenToWorld(point.x, point.y);
    const looks = hits && stage.view.shows(point);
    const hit = looks ? stage.hitTest(point) : undefined;
    const area = looks ? stage.areaAt(point, hit) : undefined;
    const drawables = [];
    for (let actor = hit?.actor; actor; actor = actor.parent) drawables.push(elementsByActor.get(actor));
    const path = pathOf(drawables.find(Boolean) ?? element);
    const cursor = hit?.cursor ?? drawables.find((drawable) => drawable?.cursor)?.cursor ?? '';
    picture.parentElement?.style.setProperty('cursor', cursor);
    return {
      path: path
        .slice(0, path.indexOf(element) + 1)
        .filter((at) => at === element || !element.shadowRoot?.contains(at)),
      where: {
        worldX: world.x,
        worldY: world.y,
        ...(hit?.slot !== undefined && { slot: hit.slot }),
        ...(area && { area }),
      },
    };
  }

  #locator(where: WorldPointer): Locator {
    return (event) => {
      const { x, y } = this.screenPoint(event);
      const world = this.#host.stage.view.screenToWorld(x, y);
      return { ...where, worldX: world.x, worldY: world.y, offsetX: x, offsetY: y };
    };
  }

  /** The browser fires the events for entering and leaving the stage. This fires those between the elements inside it. */
  #hover(event: PointerEvent, path: ElementPath, where: WorldPointer): void {
    const before = this.#hovers.get(event.pointerId)?.path ?? [this.#host.element];
    if (event.type === 'pointerout') this.#hovers.delete(event.pointerId);
    else this.#hovers.set(event.pointerId, { path, event });
    if (before.length !== path.length && event.pointerType !== 'touch')
      for (const target of [this.#window, this.#host.element]) letWheelBeCancelled(target, path.length > 1);
    cross(before, path, event, this.#locator(where));
  }

  /** The scene has moved, perhaps from under a pointer that has not. */
  #lookAgain(): void {
    const startedMs = performance.now();
    if (startedMs < this.#nextLookMs) return;
    for (const { event } of this.#hovers.values()) {
      const { path, where } = this.#look(event, true);
      this.#hover(event, path, where);
    }
    const tookMs = performance.now() - startedMs;
    this.#nextLookMs = tookMs > 1 ? startedMs + tookMs / HOVER_BUDGET : 0;
  }

  readonly #tellFollowers = (event: PointerEvent): void => this.#followers.emit(this.screenPoint(event));
}
