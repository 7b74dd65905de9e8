import type { Point, Size } from '../../src/ports/index.js';

const CORNERS = ['left: 0; top: 0', 'left: 100%; top: 0', 'left: 0; top: 100%'];

/** Maps the viewport to a box under any flat CSS transform, by where three of its corners have landed. */
export class ClientSpace {
  readonly #box: HTMLElement;
  #corners: HTMLElement[] | undefined;

  constructor(box: HTMLElement) {
    this.#box = box;
  }

  /** From the box's top left, in the units that its size is given in. */
  toBox(clientX: number, clientY: number, { width, height }: Size): Point {
    const [origin, across, down] = this.#axes();
    const point = minus({ x: clientX, y: clientY }, origin);
    const area = cross(across, down) || Infinity;
    return { x: (cross(point, down) * width) / area, y: (cross(across, point) * height) / area };
  }

  /** The box's CSS scale, along the side that is enlarged more. */
  scale({ width, height }: Size): number {
    const [, across, down] = this.#axes();
    return Math.max(Math.hypot(across.x, across.y) / width, Math.hypot(down.x, down.y) / height);
  }

  /** Its top left corner, and its two sides from there. */
  #axes(): Three<Point> {
    const corners = (this.#corners ??= CORNERS.map((place) => this.#mark(place)));
    const [origin, right, bottom] = corners.map((corner) => corner.getBoundingClientRect()) as Three<DOMRect>;
    return [origin, minus(right, origin), minus(bottom, origin)];
  }

  #mark(place: string): HTMLElement {
    const corner = document.createElement('div');
    corner.style.cssText = `position: absolute; ${place}`;
    return this.#box.appendChild(corner);
  }
}

type Three<Item> = [Item, Item, Item];

function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}
