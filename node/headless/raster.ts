import type { Size } from '../../src/shared/geometry.js';

/** RGBA bytes, row by row, as a file has them: whether they are premultiplied is for its atlas to say. */
export interface Raster extends Size {
  data: Uint8ClampedArray;
}

export const emptyRaster = ({ width, height }: Size): Raster => ({
  data: new Uint8ClampedArray(width * height * 4),
  width,
  height,
});

/** Copies a rectangle from one raster to another. What falls outside either is left out. */
export function blit(
  from: Raster,
  left: number,
  top: number,
  size: Size,
  to: Raster,
  x: number,
  y: number,
): void {
  const start = Math.max(0, -left, -x);
  const end = Math.min(size.width, from.width - left, to.width - x);
  const rows = Math.min(size.height, from.height - top, to.height - y);
  for (let row = Math.max(0, -top, -y); row < rows && start < end; row++) {
    const at = (top + row) * from.width + left;
    to.data.set(from.data.subarray((at + start) * 4, (at + end) * 4), ((y + row) * to.width + x + start) * 4);
  }
}
