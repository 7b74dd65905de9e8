import type { Point, Rig } from '../../src/ports/index.js';
import { Signal } from '../../src/shared/signal.js';
import { contextOf } from '../../src/spine/pose/rig-context.js';
import type { Actor } from '../../src/stage/actor.js';
import { between } from '../../src/stage/rig-parts.js';
import { fromScreen, toLayer } from '../../src/stage/spaces.js';
import type { DrawableElement } from '../base/drawable-element.js';
import type { StageHost } from '../host/stage-host.js';
import { watchMoves } from './box-moves.js';
import { sharedBy } from './shared-by.js';
import { until } from './until.js';

const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;
const isSeen = ({ left, top, right, bottom, width }: DOMRect) =>
  width > 0 && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;

/** How far a stage's box has moved in the viewport, in the box's CSS pixels. */
class BoxTravel {
  readonly moved = new Signal();
  readonly #host: StageHost;
  #total: Point = { x: 0, y: 0 };
  #rect: DOMRect | undefined;
  #isMeasured = false;

  constructor(host: StageHost, signal: AbortSignal) {
    this.#host = host;
    watchMoves(signal, host.element, () => this.#measure() && this.moved.emit());
    const outdate = () => (this.#isMeasured = false);
    until(signal, host.stage.stepped.add(outdate));
  }

  /** Measured once in each step, however many skeletons ask. */
  get total(): Point {
    if (!this.#isMeasured) this.#measure();
    this.#isMeasured = this.#host.stage.stepping;
    return this.#total;
  }

  /** Says whether it has moved. */
  #measure(): boolean {
    const [before, rect] = [this.#rect, this.#host.picture.getBoundingClientRect()];
    this.#rect = rect;
    if (!before || !isSeen(before) || !isSeen(rect)) return false;
    const scale = this.#host.stage.view.width / rect.width;
    const x = (rect.x - before.x + (rect.width - before.width) / 2) * scale;
    const y = (rect.y - before.y + (rect.height - before.height) / 2) * scale;
    this.#total = { x: this.#total.x + x, y: this.#total.y + y };
    return x !== 0 || y !== 0;
  }
}

const travelOf = sharedBy((host: StageHost, signal) => new BoxTravel(host, signal));

/** Where an actor is in its layer, which a camera does not change, and where its stage's box is. */
interface Place {
  origin: Point;
  right: Point;
  down: Point;
  box: Point;
}

function placeOf(actor: Actor, box: Point): Place {
  const origin = toLayer(actor, { x: 0, y: 0 });
  const axis = (x: number, y: number) => minus(toLayer(actor, { x, y }), origin);
  return { origin, right: axis(1, 0), down: axis(0, 1), box };
}

/** How an actor has moved, in its own units and in radians clockwise. Nothing, if it has not. */
function motionOf(actor: Actor, before: Place, now: Place): (Point & { turn: number }) | undefined {
  const area = cross(now.right, now.down);
  const shift = minus(now.origin, before.origin);
  const carried = minus(fromScreen(actor, minus(now.box, before.box)), fromScreen(actor, { x: 0, y: 0 }));
  const x = cross(shift, now.down) / area + carried.x;
  const y = cross(now.right, shift) / area + carried.y;
  // A flip must not count as a half turn.
  const isMirrored = area * cross(before.right, before.down) <= 0;
  const along = before.right.x * now.right.x + before.right.y * now.right.y;
  const turn = isMirrored ? 0 : Math.atan2(cross(before.right, now.right), along) * Math.sign(area);
  return Number.isFinite(x + y) && Math.hypot(x, y, turn) > 1e-9 ? { x, y, turn } : undefined;
}

function push(actor: Actor, rig: Rig, { x, y, turn }: Point & { turn: number }, inertia: number): void {
  const local = (x: number, y: number) => between(actor, actor.content ?? rig.view, rig.view, { x, y });
  const pivot = local(0, 0);
  const handedness = Math.sign(cross(minus(local(1, 0), pivot), minus(local(0, 1), pivot)));
  const shift = minus(local(x * inertia, y * inertia), pivot);
  // A layout's spine may be scaled to nothing.
  if (!Number.isFinite(shift.x + shift.y)) return;
  const { core, display } = contextOf(rig);
  const degrees = (turn * inertia * handedness * core.ySign * 180) / Math.PI;
  display.skeleton.physicsTranslate?.(shift.x, shift.y * core.ySign);
  display.skeleton.physicsRotate?.(pivot.x, pivot.y * core.ySign, degrees);
}

/** Applies the motion of an element, and of its box, to the physics constraints of its skeletons. */
export function start(owner: DrawableElement & { inertia: number }, signal: AbortSignal): undefined {
  const { actor, host } = owner;
  const travel = travelOf(host, signal);
  let before = placeOf(actor, travel.total);
  const driver = {
    bind(seconds: number) {
      const now = placeOf(actor, seconds ? travel.total : before.box);
      const motion = host.stage.reducedMotion ? undefined : motionOf(actor, before, now);
      if (motion && (seconds || !actor.frozen)) actor.repose();
      // Physics ignores a step of no time, so the motion is saved for the next step.
      if (!seconds) return;
      before = now;
      if (motion) for (const [, rig] of actor.rigs()) push(actor, rig, motion, owner.inertia);
    },
  };
  const drivers = (actor.drivers ??= new Set()).add(driver);
  until(signal, () => drivers.delete(driver));
  const repose = () => actor.repose();
  until(signal, travel.moved.add(repose));
}
