import type { Rect } from '../../ports/index.js';

/** `x, y` pairs. */
export type Polygon = readonly number[];

export interface Clip {
  readonly polygon: Polygon;
  /** Keeps what is outside. */
  readonly inverse: boolean;
}

/** Calls `visit` with the ends of each edge. */
function eachEdge(polygon: Polygon, visit: (x1: number, y1: number, x2: number, y2: number) => void): void {
  for (let to = 0, from = polygon.length - 2; to < polygon.length; from = to, to += 2) {
    visit(
      polygon[from] as number,
      polygon[from + 1] as number,
      polygon[to] as number,
      polygon[to + 1] as number,
    );
  }
}

export function holds(polygon: Polygon, x: number, y: number): boolean {
  let isInside = false;
  eachEdge(polygon, (x1, y1, x2, y2) => {
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)) isInside = !isInside;
  });
  return isInside;
}

export function keeps(clip: Clip | undefined, x: number, y: number): boolean {
  return !clip || holds(clip.polygon, x, y) !== clip.inverse;
}

export function* trianglesOf(vertices: Polygon, indices: ArrayLike<number>): Iterable<Polygon> {
  const at = (index: number, axis: number) => vertices[(indices[index] as number) * 2 + axis] as number;
  for (let i = 0; i < indices.length; i += 3) {
    yield [at(i, 0), at(i, 1), at(i + 1, 0), at(i + 1, 1), at(i + 2, 0), at(i + 2, 1)];
  }
}

/** A box that grows around what is added to it. */
export class Extent {
  #left = Infinity;
  #top = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;

  get rect(): Rect | undefined {
    const [x, y] = [this.#left, this.#top];
    return x <= this.#right ? { x, y, width: this.#right - x, height: this.#bottom - y } : undefined;
  }

  add(polygon: Polygon, clip?: Clip): void {
    for (let i = 0; i < polygon.length; i += 2) {
      const x = polygon[i] as number;
      const y = polygon[i + 1] as number;
      if (keeps(clip, x, y)) this.#addPoint(x, y);
    }
    if (clip) this.#addCuts(polygon, clip.polygon);
  }

  /** The corners that clipping adds: the clip's own, and where the outlines cross. Either may be concave. */
  #addCuts(polygon: Polygon, clip: Polygon): void {
    eachEdge(clip, (x1, y1, x2, y2) => {
      if (holds(polygon, x1, y1)) this.#addPoint(x1, y1);
      eachEdge(polygon, (x3, y3, x4, y4) => {
        const cross = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3);
        const alongClip = ((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)) / cross;
        const alongEdge = ((x3 - x1) * (y2 - y1) - (y3 - y1) * (x2 - x1)) / cross;
        if (alongClip >= 0 && alongClip <= 1 && alongEdge >= 0 && alongEdge <= 1) {
          this.#addPoint(x1 + alongClip * (x2 - x1), y1 + alongClip * (y2 - y1));
        }
      });
    });
  }

  #addPoint(x: number, y: number): void {
    if (x < this.#left) this.#left = x;
    if (x > this.#right) this.#right = x;
    if (y < this.#top) this.#top = y;
    if (y > this.#bottom) this.#bottom = y;
  }
}
