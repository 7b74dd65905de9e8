import type { Point, Rect } from '../ports/index.js';
import { shareLeft } from '../shared/smoothing.js';
import type { Actor } from './actor.js';
import type { View } from './view.js';

/** A camera this many CSS pixels from its goal has arrived. */
const NEAR_PIXELS = 0.01;
/** Radians a second, across and down. They share no rhythm, so a shake shows no pattern. */
const SHAKE_RATES = [71, 89] as const;

/** Where the middle of a view may be along one axis. One that is too large for its limits is centred on them. */
function confine(middle: number, viewSize: number, start: number, size: number): number {
  const margin = Math.min(viewSize, size) / 2;
  return Math.min(Math.max(middle, start + margin), start + size - margin);
}

/** What a stage looks at. Until it is first used, the stage frames its content instead. */
export class Camera {
  /** The seconds in which the camera glides 95% of the way to its goal. */
  smoothing = 0;

  #x = 0;
  #y = 0;
  #zoom = 1;
  #padding = 100;
  #target: Actor | undefined;
  #limits: Rect | undefined;
  /** The camera's smoothed position, from its first step on. */
  #reached: Point | undefined;
  #shake = { amount: 0, seconds: 1, left: 0 };
  #active = false;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get active(): boolean {
    return this.#active;
  }
  get x(): number {
    return this.#x;
  }
  get y(): number {
    return this.#y;
  }
  get target(): Actor | undefined {
    return this.#target;
  }

  get zoom(): number {
    return this.#zoom;
  }
  set zoom(value: number) {
    this.#zoom = value;
    this.#use();
  }

  /** World units added to each side of the stage's `viewport`. */
  get padding(): number {
    return this.#padding;
  }
  set padding(value: number) {
    this.#padding = value;
    this.#changed();
  }

  /** The part of the world that the view never leaves. */
  get limits(): Rect | undefined {
    return this.#limits;
  }
  set limits(value: Rect | undefined) {
    this.#limits = value;
    this.#changed();
  }

  /** Centres a world point. While the camera follows an actor, the actor wins. */
  lookAt(x: number, y: number): void {
    if (this.#active && x === this.#x && y === this.#y) return;
    this.#x = x;
    this.#y = y;
    this.#use();
  }

  follow(target: Actor): void {
    this.#target = target;
    this.#use();
  }

  /** Stays where it is. */
  stopFollowing(): void {
    this.#target = undefined;
  }

  /** Moves the view about by up to `amount` world units, less and less. */
  shake(amount: number, seconds: number): void {
    this.#shake = { amount, seconds: seconds || 1, left: seconds };
    this.#changed();
  }

  /** Advances the glide and the shake, and says whether either continues. @internal */
  step(seconds: number, view: View): boolean {
    const goal = this.#confine(this.#x, this.#y, view);
    const from = this.#reached ?? goal;
    const lag = shareLeft(seconds, this.smoothing);
    const [x, y] = [(from.x - goal.x) * lag, (from.y - goal.y) * lag];
    const isGliding = Math.hypot(x, y) * view.zoomedScale > NEAR_PIXELS;
    const to = (this.#reached = isGliding ? { x: goal.x + x, y: goal.y + y } : goal);
    const shake = this.#shake;
    if (to.x !== from.x || to.y !== from.y || (shake.left && seconds)) this.#changed();
    shake.left = Math.max(shake.left - seconds, 0);
    return isGliding || shake.left > 0;
  }

  /** The world point to centre now. @internal */
  centre(view: View): Point {
    const { x, y } = (this.smoothing && this.#reached) || this;
    const { amount, seconds, left } = this.#shake;
    const offset = (axis: 0 | 1) =>
      (Math.sin((seconds - left) * SHAKE_RATES[axis]) * amount * left) / seconds;
    return this.#confine(x + offset(0), y + offset(1), view);
  }

  /** As if it had never been used. */
  reset(): void {
    this.#x = this.#y = this.smoothing = this.#shake.left = 0;
    this.#zoom = 1;
    this.#padding = 100;
    this.#target = this.#limits = this.#reached = undefined;
    this.#active = false;
    this.#changed();
  }

  #confine(x: number, y: number, { width, height, zoomedScale, stretch, shiftX, shiftY }: View): Point {
    const limits = this.#limits;
    if (!limits) return { x, y };
    const [across, down] = [zoomedScale, zoomedScale * stretch];
    return {
      x: confine(x, width / across, limits.x + shiftX / across, limits.width),
      y: confine(y, height / down, limits.y + shiftY / down, limits.height),
    };
  }

  #use(): void {
    this.#active = true;
    this.#changed();
  }
}
