import type { Rect, Size } from '../../src/shared/geometry.js';

/** RGBA bytes, row by row, as a file has them: whether they are premultiplied is for its atlas to say. */
export interface Raster extends Size {
  data: Uint8ClampedArray;
}

export const emptyRaster = ({ width, height }: Size): Raster => ({
  data: new Uint8ClampedArray(width * height * 4),
  width,
  height,
});

/** Copies one raster onto another, with its top left at `x, y`. What falls outside is left out. */
export function paste(from: Raster, to: Raster, x: number, y: number): Raster {
  const [start, end] = [Math.max(0, -x), Math.min(from.width, to.width - x)];
  const rows = Math.min(from.height, to.height - y);
  for (let row = Math.max(0, -y); row < rows && start < end; row++) {
    const at = row * from.width;
    to.data.set(from.data.subarray((at + start) * 4, (at + end) * 4), ((y + row) * to.width + x + start) * 4);
  }
  return to;
}

export const cropped = (raster: Raster, area: Rect) => paste(raster, emptyRaster(area), -area.x, -area.y);

export function withoutAlpha({ data, width, height }: Raster): Raster {
  return { data: data.map((value, at) => (at % 4 === 3 ? 255 : value)), width, height };
}
