import type { Size } from '../ports/index.js';
import { LIMITS } from '../shared/limits.js';

/** A longer canvas is refused by some browsers. */
const MAX_SIDE = 8192;

/** The pixel ratio that is wanted for a box, lowered as far as the limits on a canvas require. */
export function allowedPixelRatio({ width, height }: Size, wanted: number, maxSide = MAX_SIDE): number {
  // Rounding to whole pixels may add half a row and half a column.
  const byArea = Math.sqrt((LIMITS.pixelsPerCanvas - MAX_SIDE) / (width * height));
  return Math.min(wanted, byArea, Math.min(maxSide, MAX_SIDE) / Math.max(width, height));
}
