import type { Rect, Size } from '../shared/geometry.js';

/** Pixels by which a packer's rounding may push a frame over the edge of its image. */
export const MOST_OVERHANG = 2;

export const fitsWithin = ({ x, y, width, height }: Rect, size: Size) =>
  Math.max(x + width - size.width, y + height - size.height) <= MOST_OVERHANG;

/** Whether one size is the other scaled, to within a pixel on each side. */
export const isSameShape = (scaled: Size, { width, height }: Size) =>
  Math.abs(scaled.width * height - scaled.height * width) <= width + height;

export const sizeInWords = ({ width, height }: Size) => `${width} x ${height} pixels`;
