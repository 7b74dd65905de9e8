import type { Polygon } from '../../shared/geometry.js';

const xOf = (polygon: Polygon, corner: number) => polygon[(corner * 2) % polygon.length] as number;
const yOf = (polygon: Polygon, corner: number) => polygon[(corner * 2 + 1) % polygon.length] as number;

/** Positive where the outline turns anticlockwise at the corner after this one, with y up. */
function turnAfter(polygon: Polygon, corner: number): number {
  const x = xOf(polygon, corner);
  const y = yOf(polygon, corner);
  return (
    (xOf(polygon, corner + 1) - x) * (yOf(polygon, corner + 2) - y) -
    (yOf(polygon, corner + 1) - y) * (xOf(polygon, corner + 2) - x)
  );
}

export function holds(polygon: Polygon, x: number, y: number): boolean {
  let isInside = false;
  for (let corner = 0; corner < polygon.length / 2; corner++) {
    const crosses = yOf(polygon, corner) > y !== yOf(polygon, corner + 1) > y;
    if (crosses && x < edgeX(polygon, corner, y)) isInside = !isInside;
  }
  return isInside;
}

/** Where the edge that starts at a corner is, at some height. */
function edgeX(polygon: Polygon, corner: number, y: number): number {
  const x = xOf(polygon, corner);
  const share = (y - yOf(polygon, corner)) / (yOf(polygon, corner + 1) - yOf(polygon, corner));
  return x + share * (xOf(polygon, corner + 1) - x);
}

function reversed(polygon: Polygon): Polygon {
  return polygon.map((_, at) => polygon[polygon.length - 2 - at + 2 * (at % 2)] as number);
}

/** The smallest convex polygon around another. */
export function hullOf(polygon: Polygon): Polygon {
  const corners = Array.from({ length: polygon.length / 2 }, (_, at) => polygon.slice(at * 2, at * 2 + 2));
  corners.sort((a, b) => xOf(a, 0) - xOf(b, 0) || yOf(a, 0) - yOf(b, 0));
  return [corners, corners.toReversed()].flatMap((sweep) => {
    const chain: number[] = [];
    for (const corner of sweep) {
      chain.push(...corner);
      while (chain.length > 4 && turnAfter(chain, chain.length / 2 - 3) <= 0) chain.splice(-4, 2);
    }
    return chain.slice(0, -2);
  });
}

/** Cuts what lies inside an odd number of outlines into trapezoids, between the heights of their corners. */
function trapezoidsOf(outlines: readonly Polygon[]): Polygon[] {
  const heights = outlines.flatMap((outline) => outline.filter((_, at) => at % 2)).sort((a, b) => a - b);
  const trapezoids: Polygon[] = [];
  for (let band = 1; band < heights.length; band++) {
    const low = heights[band - 1] as number;
    const high = heights[band] as number;
    if (low === high) continue;
    const sides: [atLow: number, atHigh: number][] = [];
    for (const outline of outlines) {
      for (let corner = 0; corner < outline.length / 2; corner++) {
        const crosses = yOf(outline, corner) > low !== yOf(outline, corner + 1) > low;
        if (crosses) sides.push([edgeX(outline, corner, low), edgeX(outline, corner, high)]);
      }
    }
    sides.sort((a, b) => a[0] + a[1] - b[0] - b[1]);
    for (let at = 1; at < sides.length; at += 2) {
      const left = sides[at - 1] as [number, number];
      const right = sides[at] as [number, number];
      trapezoids.push([left[0], low, right[0], low, right[1], high, left[1], high]);
    }
  }
  return trapezoids;
}

/** Farther than any skeleton reaches. */
const FAR = 2 ** 16;

/** What is inside an outline, or else outside it, as convex polygons that run anticlockwise with y up. */
export function convexPieces(outline: Polygon, outside = false): Polygon[] {
  if (outside) return trapezoidsOf([outline, [-FAR, -FAR, FAR, -FAR, FAR, FAR, -FAR, FAR]]);
  let turnsLeft = false;
  let turnsRight = false;
  for (let corner = 0; corner < outline.length / 2; corner++) {
    const turn = turnAfter(outline, corner);
    turnsLeft ||= turn > 0;
    turnsRight ||= turn < 0;
  }
  if (turnsLeft === turnsRight) return trapezoidsOf([outline]);
  return [turnsLeft ? outline : reversed(outline)];
}
