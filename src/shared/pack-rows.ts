import type { Rect, Size } from './geometry.js';

/**
 * Lays rectangles out in rows on a sheet, from `start` on, setting each one's `x` and `y`. Returns the
 * index of the first that did not fit. The one at `start` is always placed.
 */
export function packRows(rects: readonly Rect[], sheet: Size, start = 0): number {
  let [x, y, bottom] = [0, 0, 0];
  for (let index = start; index < rects.length; index++) {
    const rect = rects[index] as Rect;
    if (x > 0 && x + rect.width > sheet.width) [x, y] = [0, bottom];
    if (index > start && y + rect.height > sheet.height) return index;
    rect.x = x;
    rect.y = y;
    x += rect.width;
    bottom = Math.max(bottom, y + rect.height);
  }
  return rects.length;
}
