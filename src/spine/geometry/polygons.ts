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

/** Where an edge is at the bottom and at the top of a horizontal band. */
type Side = [atLow: number, atHigh: number];

/** The edges that pass through a band with no corner inside it, from left to right at its middle. */
function sidesOf(outlines: readonly Polygon[], low: number, high: number): Side[] {
  const sides: Side[] = [];
  for (const outline of outlines) {
    for (let corner = 0; corner < outline.length / 2; corner++) {
      const crosses = yOf(outline, corner) > low !== yOf(outline, corner + 1) > low;
      if (crosses) sides.push([edgeX(outline, corner, low), edgeX(outline, corner, high)]);
    }
  }
  return sides.sort((a, b) => a[0] + a[1] - b[0] - b[1]);
}

/** The heights at which two edges of an outline cross each other. */
function crossingsOf(outline: Polygon): number[] {
  const heights: number[] = [];
  for (let a = 0; a < outline.length / 2; a++) {
    for (let b = 0; b < a - 1; b++) {
      const bottomOf = (corner: number) => Math.min(yOf(outline, corner), yOf(outline, corner + 1));
      const topOf = (corner: number) => Math.max(yOf(outline, corner), yOf(outline, corner + 1));
      const low = Math.max(bottomOf(a), bottomOf(b));
      const high = Math.min(topOf(a), topOf(b));
      if (low >= high) continue;
      const gapAtLow = edgeX(outline, a, low) - edgeX(outline, b, low);
      const gapAtHigh = edgeX(outline, a, high) - edgeX(outline, b, high);
      if (gapAtLow * gapAtHigh < 0) heights.push(low + ((high - low) * gapAtLow) / (gapAtLow - gapAtHigh));
    }
  }
  return heights;
}

/** Cuts what lies inside an odd number of outlines into trapezoids, between the heights of corners and crossings. */
function trapezoidsOf(outlines: readonly Polygon[]): Polygon[] {
  const heights = outlines
    .flatMap((outline) => [...outline.filter((_, at) => at % 2), ...crossingsOf(outline)])
    .sort((a, b) => a - b);
  const trapezoids: Polygon[] = [];
  for (let band = 1; band < heights.length; band++) {
    const low = heights[band - 1] as number;
    const high = heights[band] as number;
    if (low === high) continue;
    const sides = sidesOf(outlines, low, high);
    for (let at = 1; at < sides.length; at += 2) {
      const left = sides[at - 1] as Side;
      const right = sides[at] as Side;
      // Where the sides meet, rounding can swap them, and the reversed edge would cut the whole piece away.
      const [rightLow, rightHigh] = [Math.max(left[0], right[0]), Math.max(left[1], right[1])];
      trapezoids.push([left[0], low, rightLow, low, rightHigh, high, left[1], high]);
    }
  }
  return trapezoids;
}

/** The angle by which an outline turns at each distinct corner. Only a convex outline turns once around in all. */
function turnsOf(outline: Polygon): number[] {
  const headings: number[] = [];
  for (let corner = 0; corner < outline.length / 2; corner++) {
    const dx = xOf(outline, corner + 1) - xOf(outline, corner);
    const dy = yOf(outline, corner + 1) - yOf(outline, corner);
    if (dx || dy) headings.push(Math.atan2(dy, dx));
  }
  return headings.map((heading, at) => {
    const turn = heading - (headings.at(at - 1) as number);
    return turn - Math.round(turn / (2 * Math.PI)) * 2 * Math.PI;
  });
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

/** Farther than any skeleton reaches. */
const FAR = 2 ** 16;

/** What is inside an outline, or else outside it, as convex polygons that run anticlockwise with y up. */
export function convexPieces(outline: Polygon, outside = false): Polygon[] {
  if (outside) return trapezoidsOf([outline, [-FAR, -FAR, FAR, -FAR, FAR, FAR, -FAR, FAR]]);
  const turns = turnsOf(outline);
  const isConvex = Math.abs(sum(turns.map(Math.abs)) - 2 * Math.PI) < 1e-6;
  if (!isConvex) return trapezoidsOf([outline]);
  return [sum(turns) > 0 ? outline : reversed(outline)];
}
