import type { Rect, Size } from '../ports/index.js';

/**
 * Lays rectangles out in rows on a sheet, from `start` on, setting each one's `x` and `y`. Returns the
 * index of the first that did not fit. The one at `start` is always placed.
 */
export function shelve(rects: readonly Rect[], start: number, end: number, sheet: Size): number {
  let x = 0;
  let y = 0;
  let rowHeight = 0;
  for (let index = start; index < end; index++) {
    const rect = rects[index];
    if (!rect) break;
    if (x > 0 && x + rect.width > sheet.width) {
      x = 0;
      y += rowHeight;
      rowHeight = 0;
    }
    if (index > start && y + rect.height > sheet.height) return index;
    rect.x = x;
    rect.y = y;
    x += rect.width;
    rowHeight = Math.max(rowHeight, rect.height);
  }
  return end;
}
