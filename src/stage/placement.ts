import type { DisplayNode, Point } from '../ports/index.js';

/** Where something is in its parent, y down. It holds the values itself, so they outlive any engine. */
export abstract class Placement {
  #x = 0;
  #y = 0;
  #scaleX = 1;
  #scaleY = 1;
  #rotation = 0;
  #cos = 1;
  #sin = 0;
  #alpha = 1;

  get x(): number {
    return this.#x;
  }
  set x(value: number) {
    this.#x = value;
    this.moved();
  }

  get y(): number {
    return this.#y;
  }
  set y(value: number) {
    this.#y = value;
    this.moved();
  }

  get scaleX(): number {
    return this.#scaleX;
  }
  get scaleY(): number {
    return this.#scaleY;
  }
  setScale(x: number, y = x): void {
    this.#scaleX = x;
    this.#scaleY = y;
    this.moved();
  }

  /** Radians, clockwise. */
  get rotation(): number {
    return this.#rotation;
  }
  set rotation(value: number) {
    this.#rotation = value;
    this.#cos = Math.cos(value);
    this.#sin = Math.sin(value);
    this.moved();
  }

  get alpha(): number {
    return this.#alpha;
  }
  set alpha(value: number) {
    this.#alpha = value;
    this.moved();
  }

  /** Maps a point out of this one's own units, in place. */
  toParent(point: Point): Point {
    const x = point.x * this.#scaleX;
    const y = point.y * this.#scaleY;
    const cos = this.#cos;
    const sin = this.#sin;
    point.x = this.#x + x * cos - y * sin;
    point.y = this.#y + x * sin + y * cos;
    return point;
  }

  /** The inverse of `toParent`, in place. */
  fromParent(point: Point): Point {
    const x = point.x - this.#x;
    const y = point.y - this.#y;
    const cos = this.#cos;
    const sin = this.#sin;
    point.x = (x * cos + y * sin) / this.#scaleX;
    point.y = (y * cos - x * sin) / this.#scaleY;
    return point;
  }

  protected place(node: DisplayNode): void {
    node.position.set(this.#x, this.#y);
    node.scale.set(this.#scaleX, this.#scaleY);
    node.rotation = this.#rotation;
    node.alpha = this.#alpha;
  }

  protected abstract moved(): void;
}
