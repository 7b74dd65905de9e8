import type { Rect } from './geometry.js';

/** The rectangle that a region of an atlas takes on its page, where it may lie on its side. */
export function packedArea({ x, y, width, height, degrees }: Rect & { degrees: number }): Rect {
  return degrees % 180 ? { x, y, width: height, height: width } : { x, y, width, height };
}
