import type { StageRunner } from '../../src/stage/stage-runner.js';
import type { WorldPointer } from '../base/events.js';
import { windowOf } from '../base/styles.js';
import { pathOf } from '../base/tree.js';
import { route, type PointerHost, type Pointers, type Sighting } from '../host/pointers.js';
import { copyOf, cross, sendClick, type ElementPath, type Locator } from './pointer-events.js';

const CLICKS = ['click', 'auxclick', 'dblclick'];
/** Looking under a still pointer may take this share of the time. */
const HOVER_BUDGET = 0.05;

type RetargetingHost = PointerHost & { readonly pointers: Pointers; readonly runner: StageRunner };

/** A listener that may cancel the wheel delays scrolling, so ours may only while the mouse is on a drawable in a stage. */
function letWheelBeCancelled(target: EventTarget, allowed: boolean): void {
  target.removeEventListener('wheel', route, true);
  target.addEventListener('wheel', route, { capture: true, passive: !allowed });
}

/** Gives the pointer events in a stage's box to the element that is drawn under them. */
export class Retargeting {
  readonly #host: RetargetingHost;
  readonly #hovers = new Map<number, { path: ElementPath; event: PointerEvent }>();
  #pressed: ElementPath | undefined;
  #nextLookMs = 0;

  constructor(host: RetargetingHost) {
    this.#host = host;
    host.runner.drawn.add(() => this.#hovers.size && queueMicrotask(() => this.#lookAgain()));
  }

  reset(): void {
    this.#hovers.clear();
    this.#pressed = undefined;
  }

  handle(event: MouseEvent, { drawable, where }: Sighting): void {
    const { type, pointerId } = event as PointerEvent;
    if (type === 'pointerover' || type === 'pointerenter') return;
    const path = this.#pathTo(drawable);
    const before = this.#hovers.get(pointerId)?.path;
    const isCancel = type === 'pointercancel';
    if (type.startsWith('pointer') && !isCancel) this.#hover(event as PointerEvent, path, where);
    if (type === 'pointerdown') this.#pressed = path;
    if (type === 'pointerout') return;

    // As in HTML, a click belongs to what both the press and the release were in.
    const pressed = CLICKS.includes(type) ? this.#pressed : undefined;
    const receiver = isCancel ? before?.[0] : path.find((element) => pressed?.includes(element) ?? true);
    if (receiver && receiver !== this.#host.element) this.#redirect(event, receiver, where);
  }

  #pathTo(drawable: Element | undefined): ElementPath {
    const { element } = this.#host;
    const path = pathOf(drawable ?? element);
    return path.slice(0, path.indexOf(element) + 1).filter((at) => !element.shadowRoot?.contains(at));
  }

  #redirect(event: MouseEvent, receiver: Element, where: WorldPointer): void {
    event.stopImmediatePropagation();
    const copy = copyOf(event, event.type, this.#locator(where));
    const proceeds =
      event.type === 'click' ? sendClick(copy, pathOf(receiver)) : receiver.dispatchEvent(copy);
    if (!proceeds) event.preventDefault();
  }

  #locator(where: WorldPointer): Locator {
    return (event) => {
      const { x, y } = this.#host.pointers.screenPoint(event);
      const world = this.#host.stage.view.screenToWorld(x, y);
      return { ...where, worldX: world.x, worldY: world.y, offsetX: x, offsetY: y };
    };
  }

  /** The browser fires the events for entering and leaving the stage. This fires those between the elements inside it. */
  #hover(event: PointerEvent, path: ElementPath, where: WorldPointer): void {
    const { element } = this.#host;
    const before = this.#hovers.get(event.pointerId)?.path ?? [element];
    if (event.type === 'pointerout') this.#hovers.delete(event.pointerId);
    else this.#hovers.set(event.pointerId, { path, event });
    if (before.length !== path.length && event.pointerType !== 'touch')
      for (const target of [windowOf(element), element]) letWheelBeCancelled(target, path.length > 1);
    cross(before, path, event, this.#locator(where));
  }

  /** The scene has moved, perhaps from under a pointer that has not. */
  #lookAgain(): void {
    const startedMs = performance.now();
    if (startedMs < this.#nextLookMs) return;
    for (const { event } of this.#hovers.values()) {
      const { drawable, where } = this.#host.pointers.look(event, true);
      this.#hover(event, this.#pathTo(drawable), where);
    }
    const tookMs = performance.now() - startedMs;
    this.#nextLookMs = tookMs > 1 ? startedMs + tookMs / HOVER_BUDGET : 0;
  }
}
