import type { LayoutActor } from '../../src/layout/actor/layout-actor.js';
import type { LayoutDriver } from '../../src/layout/driver.js';
import { contains } from '../../src/shared/rects.js';
import { fromScreen } from '../../src/stage/spaces.js';
import type { Point, PointerInput } from '../../src/ports/index.js';
import { isCopy } from '../scene/pointer-events.js';
import type { StageHost } from '../host/stage-host.js';
import { followPointer } from '../features/follow-pointer.js';
import { until } from '../features/until.js';

/** Drives a layout's buttons and pointer bones from the page's pointer events. */
export class LayoutPointers {
  readonly #element: HTMLElement;
  readonly #actor: LayoutActor;
  readonly #host: StageHost;
  readonly #listening = new AbortController();
  readonly #pressed = new Set<number>();
  /** Where the mouse rests on the layout, on screen. */
  #mouse: PointerInput | undefined;
  #stopFollowing: (() => void) | undefined;

  constructor(element: HTMLElement, actor: LayoutActor, host: StageHost) {
    this.#element = element;
    this.#actor = actor;
    this.#host = host;
    const { signal } = this.#listening;
    for (const type of ['pointerover', 'pointermove', 'pointerdown', 'pointerup'] as const)
      element.addEventListener(type, (event) => this.#handle(event), { signal });
    element.addEventListener('pointerleave', (event) => this.#leave(event.pointerId), { signal });
    // These catch releases outside the layout. The element's own listener has already handled the others.
    for (const type of ['pointerup', 'pointercancel'] as const)
      element.ownerDocument.addEventListener(type, (event) => this.#abandon(event.pointerId), { signal });
    until(
      signal,
      actor.changed.add(() => this.#update()),
    );
    this.#update();
  }

  /** The scene has changed, perhaps under a mouse that has not moved. */
  #update(): void {
    if (this.#mouse) this.#driver?.pointer('move', this.#inLayout(this.#mouse));
    const follows = Boolean(this.#actor.layout?.pointer.getBones().size);
    if (follows === Boolean(this.#stopFollowing)) return;
    this.#stopFollowing?.();
    this.#stopFollowing = follows ? followPointer(this.#host, this.#pointAt) : undefined;
  }

  destroy(): void {
    this.#listening.abort();
    this.#stopFollowing?.();
  }

  get #driver(): LayoutDriver | undefined {
    return this.#actor.layout?.driver;
  }

  #handle(event: PointerEvent): void {
    const { type, pointerId: id, pointerType, button, buttons } = event;
    const driver = this.#driver;
    if (!driver?.buttons.all.length) return;
    if (!this.#isOnPicture(event)) return this.#leave(id);
    // A listener on the page stopped the `pointerup`.
    if (type === 'pointermove' && !buttons) this.#abandon(id);

    const touch = pointerType === 'touch';
    const screen = { ...this.#host.pointers.screenPoint(event), id, touch };
    const pointer = this.#inLayout(screen);
    // A layout that is its own stage gets pointer events from its whole box, even outside its mask.
    if (this.#actor.mask && !contains(this.#actor.mask, pointer)) return this.#leave(id);
    if (!touch) this.#mouse = screen;
    if (type === 'pointerdown' && button === 0) {
      this.#pressed.add(id);
      driver.pointer('down', pointer);
    } else if (type === 'pointerup' && this.#pressed.delete(id)) driver.pointer('up', pointer);
    else if (!touch || this.#pressed.has(id)) driver.pointer('move', pointer);
  }

  /** Any other event has bubbled up from HTML that lies over the picture. */
  #isOnPicture(event: PointerEvent): boolean {
    const [target] = event.composedPath();
    return isCopy(event) || target === this.#element || target === this.#host.picture.parentNode;
  }

  #inLayout<At extends Point>(screen: At): At {
    return { ...screen, ...fromScreen(this.#actor, { x: screen.x, y: screen.y }) };
  }

  readonly #pointAt = (screen: Point): void => {
    const { layout } = this.#actor;
    const global = layout?.driver.toGlobal(this.#inLayout(screen));
    if (global) layout?.pointer.setPosition(global.x, global.y);
  };

  #leave(id: number): void {
    if (this.#mouse?.id === id) this.#mouse = undefined;
    this.#driver?.buttons.leave(id);
  }

  #abandon(id: number): void {
    if (!this.#pressed.delete(id)) return;
    this.#driver?.buttons.leave(id);
    this.#driver?.buttons.cancel(id);
  }
}
