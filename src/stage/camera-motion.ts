import type { Point, Rect } from '../ports/index.js';
import { shareLeft } from '../shared/smoothing.js';
import type { Motion } from './camera.js';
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

/** A camera's glide, shake and limits. */
export class CameraMotion implements Motion {
  /** The seconds in which the camera glides 95% of the way to its goal. */
  smoothing = 0;

  readonly #camera: Readonly<Point>;
  readonly #changed: () => void;
  #limits: Rect | undefined;
  /** The camera's smoothed position, from its first step on. */
  #reached: Point | undefined;
  #shake = { amount: 0, seconds: 1, left: 0 };

  constructor(camera: Readonly<Point>, changed: () => void) {
    this.#camera = camera;
    this.#changed = changed;
  }

  /** Keeps the view within a part of the world. */
  limitTo(limits: Rect | undefined): void {
    this.#limits = limits;
    this.#changed();
  }

  /** Moves the view about by up to `amount` world units, less and less. */
  shake(amount: number, seconds: number): void {
    this.#shake = { amount, seconds: seconds || 1, left: seconds };
    this.#changed();
  }

  step(seconds: number, view: View): boolean {
    const goal = this.#confine(this.#camera.x, this.#camera.y, view);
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

  centre(view: View): Point {
    const { x, y } = (this.smoothing && this.#reached) || this.#camera;
    const { amount, seconds, left } = this.#shake;
    const offset = (axis: 0 | 1) =>
      (Math.sin((seconds - left) * SHAKE_RATES[axis]) * amount * left) / seconds;
    return this.#confine(x + offset(0), y + offset(1), view);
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
}
