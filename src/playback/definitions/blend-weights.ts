import type { Point } from '../../ports/index.js';

/**
 * The weight of each stop at a point, by gradient bands (Johansen, 2009). The weights sum to 1, and a point on a stop
 * is all that stop's. On a line this is linear interpolation between the two nearest stops.
 */
export function blendWeights(stops: readonly Point[], { x, y }: Point): number[] {
  const bands = stops.map((stop) => {
    let least = 1;
    for (const other of stops) {
      if (other === stop) continue;
      const dx = other.x - stop.x;
      const dy = other.y - stop.y;
      least = Math.min(least, 1 - ((x - stop.x) * dx + (y - stop.y) * dy) / (dx * dx + dy * dy));
    }
    return Math.max(least, 0);
  });
  const sum = bands.reduce((total, band) => total + band);
  return bands.map((band) => band / sum);
}
