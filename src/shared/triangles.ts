import type { PointMap, Polygon, Rect } from './geometry.js';

/** Triangles as a run holds them. */
export interface Triangles {
  readonly positions: ArrayLike<number>;
  readonly offset: number;
  readonly vertexCount: number;
  readonly indices: ArrayLike<number>;
  readonly indexCount: number;
}

/** The box around some runs, with their y multiplied by `ySign`, and then mapped. */
export function boundsOfRuns(runs: readonly Triangles[], ySign: number, map?: PointMap): Rect | undefined {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { positions, offset, vertexCount } of runs) {
    for (let at = offset; at < offset + vertexCount * 2; at += 2) {
      let x = positions[at] as number;
      let y = (positions[at + 1] as number) * ySign;
      if (map) ({ x, y } = map({ x, y }));
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
  }
  return left <= right ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

/** Whether any triangle of a run holds a point. */
export function runHolds(
  { positions, offset, indices, indexCount }: Triangles,
  x: number,
  y: number,
): boolean {
  const side = (from: number, to: number) => {
    const [start, end] = [offset + (indices[from] as number) * 2, offset + (indices[to] as number) * 2];
    return (
      ((positions[start] as number) - x) * ((positions[end + 1] as number) - y) -
      ((positions[start + 1] as number) - y) * ((positions[end] as number) - x)
    );
  };
  for (let at = 0; at < indexCount; at += 3) {
    const [a, b, c] = [side(at, at + 1), side(at + 1, at + 2), side(at + 2, at)];
    if (a + b + c !== 0 && (Math.min(a, b, c) >= 0 || Math.max(a, b, c) <= 0)) return true;
  }
  return false;
}

/** A convex polygon as triangles with no image. */
export function fanOf(polygon: Polygon) {
  const vertexCount = polygon.length / 2;
  const indices = new Uint16Array((vertexCount - 2) * 3).map((_, at) =>
    at % 3 ? Math.floor(at / 3) + (at % 3) : 0,
  );
  const positions = new Float32Array(polygon);
  const uvs = new Float32Array(polygon.length);
  return { positions, offset: 0, vertexCount, uvs, indices, indexCount: indices.length };
}
