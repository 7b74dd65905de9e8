import { css } from '@lit/reactive-element';
import type { Point } from '../../src/ports/index.js';
import type { Actor } from '../../src/stage/actor.js';
import { lineage } from '../../src/stage/drawn-bounds.js';
import { bonePosition } from '../../src/stage/rig-parts.js';
import { toScreen } from '../../src/stage/spaces.js';
import type { BaseElement } from '../base/base-element.js';
import { DrawableElement } from '../base/drawable-element.js';
import { windowOf } from '../base/styles.js';
import { sharedBy } from '../features/shared-by.js';
import { styleUntil, until } from '../features/until.js';
import type { StageHost } from '../host/stage-host.js';

/** How near to a bone a press takes hold of it, in CSS pixels. */
const REACH = { touch: 32, other: 20 };
/** A press that goes further than this is no click. */
const CLICK_SLACK = 4;
const RETURN_SECONDS = 0.35;

const cursorStyles = css`
  [data-drag='near'] {
    cursor: grab !important;
  }
  [data-drag='held'] {
    cursor: grabbing !important;
  }
`;

export interface Draggable extends BaseElement {
  readonly name: string;
}

export interface Pull {
  readonly owner: DrawableElement;
  /** Moves the bone that share of the way to a point on the stage's screen. */
  readonly pullTo: (screen: Point | undefined, pull?: number) => void;
}

/** One bone that can be dragged. */
class Handle {
  readonly #element: Draggable;
  readonly #actor: Actor;
  readonly #pullTo: Pull['pullTo'];
  #screen: Point | undefined;
  #secondsLeft = 0;

  constructor(element: Draggable, { owner, pullTo }: Pull) {
    this.#element = element;
    this.#actor = owner.actor;
    this.#pullTo = pullTo;
  }

  /** Where its bone is on screen, unless the pointer would pass through its actor. */
  get position(): Point | undefined {
    if (lineage(this.#actor).some(({ hidden, inert }) => hidden || inert)) return undefined;
    const position = bonePosition(this.#actor, this.#element.name);
    return position && toScreen(this.#actor, position);
  }

  /** How many levels a slot's bone lies below this handle's bone, or `Infinity` if it is not below. */
  depthOf(actor: Actor, slotPath: string): number {
    const [own, slot] = [this.#actor.rigPart(this.#element.name), actor.rigPart(slotPath)];
    let bone = slot?.rig === own?.rig ? slot?.rig.slot(slot.name)?.bone : undefined;
    for (let depth = 0; bone; depth++, bone = bone.parent) if (bone.name === own?.name) return depth;
    return Infinity;
  }

  hold(screen: Point | undefined): void {
    this.#actor.clock.motions?.delete(this.#return);
    this.#pullTo((this.#screen = screen));
  }

  release(): void {
    if (this.#actor.stage?.reducedMotion) return this.hold(undefined);
    this.#secondsLeft = RETURN_SECONDS;
    (this.#actor.clock.motions ??= new Set()).add(this.#return);
    this.#actor.invalidate();
  }

  readonly #return = (seconds: number): void => {
    const left = (this.#secondsLeft -= seconds) / RETURN_SECONDS;
    if (left <= 0) this.hold(undefined);
    else if (seconds) this.#pullTo(this.#screen, left * left * (3 - 2 * left));
  };
}

/** Gives each pointer that presses in a stage the nearest of its bones. */
class Dragger {
  readonly handles = new Set<Handle>();
  readonly #host: StageHost;
  readonly #drags = new Map<number, { handle: Handle; from: Point; bone: Point }>();
  #hasDragged = false;

  constructor(host: StageHost, signal: AbortSignal) {
    this.#host = host;
    const { element } = host;
    const options = { signal, capture: true, passive: false };
    element.addEventListener('pointerdown', (event) => this.#press(event), options);
    element.addEventListener('pointermove', (event) => this.#showCursor(event), options);
    windowOf(element).addEventListener('pointermove', (event) => this.#move(event), options);
    for (const type of ['pointerup', 'pointercancel'] as const)
      windowOf(element).addEventListener(type, (event) => this.#release(event), options);
    // Only a finger that holds a bone is kept from scrolling the page.
    for (const type of ['touchmove', 'mousedown', 'dragstart'])
      element.addEventListener(type, (event) => this.#drags.size && event.preventDefault(), options);
    element.addEventListener('click', (event) => this.#swallowClick(event), options);
    styleUntil(signal, element, cursorStyles);
  }

  remove(handle: Handle): void {
    this.handles.delete(handle);
    for (const [id, drag] of this.#drags) if (drag.handle === handle) this.#drags.delete(id);
    handle.hold(undefined);
  }

  #press(event: PointerEvent): void {
    this.#hasDragged = false;
    const handle = event.button === 0 ? this.#handleAt(event) : undefined;
    const bone = handle?.position;
    if (!handle || !bone) return;
    this.#drags.set(event.pointerId, { handle, bone, from: this.#host.pointers.screenPoint(event) });
    handle.hold(bone);
    this.#showCursor(event);
  }

  #move(event: PointerEvent): void {
    const drag = this.#drags.get(event.pointerId);
    if (!drag) return;
    const point = this.#host.pointers.screenPoint(event);
    const [x, y] = [point.x - drag.from.x, point.y - drag.from.y];
    this.#hasDragged ||= Math.hypot(x, y) > CLICK_SLACK;
    drag.handle.hold({ x: drag.bone.x + x, y: drag.bone.y + y });
  }

  #release(event: PointerEvent): void {
    this.#drags.get(event.pointerId)?.handle.release();
    if (this.#drags.delete(event.pointerId)) this.#showCursor(event);
  }

  #swallowClick(event: MouseEvent): void {
    // A click from the keyboard has a `detail` of 0.
    if (!this.#hasDragged || !event.detail) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  #showCursor(event: PointerEvent): void {
    const state = this.#drags.size ? 'held' : this.#handleAt(event) ? 'near' : '';
    this.#host.picture.parentElement?.setAttribute('data-drag', state);
  }

  /** The free bone that is nearest to a pointer, or else the one that carries the art under it. */
  #handleAt(event: PointerEvent): Handle | undefined {
    const { stage, pointers, picture, element } = this.#host;
    const [target] = event.composedPath();
    // Anything else is HTML over the picture.
    if (target !== picture.parentNode && target !== element && !(target instanceof DrawableElement))
      return undefined;
    const point = pointers.screenPoint(event);
    const reach = REACH[event.pointerType === 'touch' ? 'touch' : 'other'];
    const hit = stage.hitTest(point);
    const held = Array.from(this.#drags.values(), ({ handle }) => handle);
    let best: { handle?: Handle; score: number } = { score: Infinity };
    for (const handle of this.handles) {
      const position = held.includes(handle) ? undefined : handle.position;
      if (!position) continue;
      const distance = Math.hypot(position.x - point.x, position.y - point.y);
      const depth = hit?.slot === undefined ? Infinity : handle.depthOf(hit.actor, hit.slot);
      const score = distance <= reach ? distance : reach + 1 + depth;
      if (score < best.score) best = { handle, score };
    }
    return best.handle;
  }
}

const draggerOf = sharedBy((host: StageHost, signal) => new Dragger(host, signal));

export function start(element: Draggable, signal: AbortSignal, pull: Pull): undefined {
  const [dragger, handle] = [draggerOf(pull.owner.host, signal), new Handle(element, pull)];
  dragger.handles.add(handle);
  until(signal, () => dragger.remove(handle));
}
