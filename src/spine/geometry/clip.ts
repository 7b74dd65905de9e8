import type { Triangles } from '../../shared/triangles.js';
import type { Polygon } from '../../shared/geometry.js';
import { convexPieces, holds } from './polygons.js';

/** A corner is x, y, u and v. */
const CORNER = 4;

// A triangle is cut by one edge after another, from one of these lists into the other.
let corners: number[] = [];
let spare: number[] = [];

/** Keeps the part of `corners` that lies left of an edge, and gives its new length. */
function cutByEdge(length: number, x: number, y: number, dx: number, dy: number): number {
  const from = corners;
  const to = spare;
  let kept = 0;
  let last = length - CORNER;
  let lastSide = dx * ((from[last + 1] as number) - y) - dy * ((from[last] as number) - x);
  for (let at = 0; at < length; at += CORNER) {
    const side = dx * ((from[at + 1] as number) - y) - dy * ((from[at] as number) - x);
    if (side * lastSide < 0) {
      const share = lastSide / (lastSide - side);
      for (let part = 0; part < CORNER; part++) {
        const start = from[last + part] as number;
        to[kept++] = start + share * ((from[at + part] as number) - start);
      }
    }
    if (side >= 0) for (let part = 0; part < CORNER; part++) to[kept++] = from[at + part] as number;
    last = at;
    lastSide = side;
  }
  corners = to;
  spare = from;
  return kept;
}

/** Triangles that clipping has made. The lists are reused, so only the counts say how much of them is in use. */
export class CutTriangles {
  readonly positions: number[] = [];
  readonly uvs: number[] = [];
  readonly indices: number[] = [];
  vertexCount = 0;
  indexCount = 0;

  /** Adds the first `length` of `corners` as a fan. */
  addFan(length: number): void {
    const { positions, uvs, indices } = this;
    const first = this.vertexCount;
    for (let at = 0; at < length; at += CORNER) {
      const vertex = this.vertexCount++;
      positions[vertex * 2] = corners[at] as number;
      positions[vertex * 2 + 1] = corners[at + 1] as number;
      uvs[vertex * 2] = corners[at + 2] as number;
      uvs[vertex * 2 + 1] = corners[at + 3] as number;
      if (vertex < first + 2) continue;
      indices[this.indexCount++] = first;
      indices[this.indexCount++] = vertex - 1;
      indices[this.indexCount++] = vertex;
    }
  }
}

interface TexturedTriangles extends Triangles {
  readonly uvs: ArrayLike<number>;
}

/** A clipping attachment in one pose. */
export class ClipRegion {
  readonly #outline: Polygon;
  readonly #keepsOutside: boolean;
  #pieces: readonly Polygon[] | undefined;

  constructor(outline: Polygon, keepsOutside: boolean) {
    this.#outline = outline;
    this.#keepsOutside = keepsOutside;
  }

  /** The area that the clip keeps, as convex polygons. */
  get pieces(): readonly Polygon[] {
    return (this.#pieces ??= convexPieces(this.#outline, this.#keepsOutside));
  }

  keeps(x: number, y: number): boolean {
    return holds(this.#outline, x, y) !== this.#keepsOutside;
  }

  /** Whether the outline may pass through some triangles. If not, it keeps all of them or none. */
  mayCut({ positions, offset, vertexCount }: TexturedTriangles): boolean {
    let left = Infinity;
    let right = -Infinity;
    let low = Infinity;
    let high = -Infinity;
    for (let at = offset; at < offset + vertexCount * 2; at += 2) {
      const x = positions[at] as number;
      const y = positions[at + 1] as number;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < low) low = y;
      if (y > high) high = y;
    }
    const outline = this.#outline;
    for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
      // The edge and the box, each as a middle and half a size.
      const dx = ((outline[to] as number) - (outline[from] as number)) / 2;
      const dy = ((outline[to + 1] as number) - (outline[from + 1] as number)) / 2;
      const x = (outline[from] as number) + dx - (left + right) / 2;
      const y = (outline[from + 1] as number) + dy - (low + high) / 2;
      const width = (right - left) / 2;
      const height = (high - low) / 2;
      const isBeside = Math.abs(x) > width + Math.abs(dx) || Math.abs(y) > height + Math.abs(dy);
      if (!isBeside && Math.abs(x * dy - y * dx) <= width * Math.abs(dy) + height * Math.abs(dx)) return true;
    }
    return false;
  }

  /** Every triangle is cut by the same lines, so that neighbours still share their corners and no crack opens. */
  cut({ positions, offset, uvs, indices }: TexturedTriangles, out: CutTriangles): void {
    out.vertexCount = out.indexCount = 0;
    for (const piece of this.pieces) {
      for (let index = 0; index < indices.length; index += 3) {
        let length = 0;
        for (let corner = index; corner < index + 3; corner++) {
          const at = (indices[corner] as number) * 2;
          corners[length++] = positions[offset + at] as number;
          corners[length++] = positions[offset + at + 1] as number;
          corners[length++] = uvs[at] as number;
          corners[length++] = uvs[at + 1] as number;
        }
        for (let to = 0, from = piece.length - 2; to < piece.length && length; from = to, to += 2) {
          const x = piece[from] as number;
          const y = piece[from + 1] as number;
          length = cutByEdge(length, x, y, (piece[to] as number) - x, (piece[to + 1] as number) - y);
          if (length < 3 * CORNER) length = 0;
        }
        out.addFan(length);
      }
    }
  }
}
