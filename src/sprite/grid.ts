import type { Size } from '../shared/geometry.js';
import { badSheet, checkFrameCount, type FrameList, type SheetFrame } from './frames.js';

/** How a plain image is cut into cells, in its pixels. A packed sheet needs none of it. */
export interface GridOptions {
  /** One cell. By default, all of the image, or its share for each of `cols`. */
  size?: readonly [number, number];
  /** Cells to a row. By default, as many as fit. */
  cols?: number;
  /** The top left of the first cell. */
  origin?: readonly [number, number];
  /** The gap between cells. */
  spacing?: readonly [number, number];
}

/** Cuts an image into cells, counted along each row from the top left. */
export function cutGrid(url: string, image: Size, grid: GridOptions): FrameList {
  const { origin: [left, top] = [0, 0], spacing: [gapX, gapY] = [0, 0] } = grid;
  const [roomX, roomY] = [image.width - left + gapX, image.height - top + gapY];
  const [width, height] = grid.size ?? [Math.floor(roomX / (grid.cols ?? 1)) - gapX, roomY - gapY];
  const fault = (flaw: string) => badSheet(url, flaw);
  const whole = `is ${image.width} x ${image.height} pixels`;

  if (![left, top, gapX, gapY].every((value) => Number.isInteger(value) && value >= 0)) {
    throw fault('cannot be cut: `origin` and `spacing` must be whole numbers of pixels, 0 or more.');
  }
  if (left >= image.width || top >= image.height) {
    throw fault(`${whole}, so the origin ${left}, ${top} is outside it. Correct \`origin\`.`);
  }
  if (grid.cols !== undefined && !(Number.isInteger(grid.cols) && grid.cols > 0)) {
    throw fault(`cannot be cut into ${grid.cols} columns. Make \`cols\` a whole number above 0.`);
  }
  if (![width, height].every((value) => Number.isInteger(value) && value > 0)) {
    throw fault(`cannot be cut into cells of ${width} x ${height}. Give \`size\` in whole pixels.`);
  }

  const fitting = Math.floor(roomX / (width + gapX));
  const rows = Math.floor(roomY / (height + gapY));
  const cols = grid.cols ?? fitting;
  if (!fitting || !rows) {
    const from = left || top ? ` from the origin ${left}, ${top}` : '';
    throw fault(
      `${whole}, so a cell of ${width} x ${height}${from} is larger than the image. Correct \`size\`.`,
    );
  }
  if (cols > fitting) {
    throw fault(
      `${whole}: only ${fitting} columns of ${width} fit, not ${cols}. Correct \`cols\` or \`size\`.`,
    );
  }
  checkFrameCount(url, cols * rows);

  const frames = Array.from({ length: cols * rows }, (_, index): SheetFrame => {
    const x = left + (index % cols) * (width + gapX);
    const y = top + Math.floor(index / cols) * (height + gapY);
    return { name: '', page: 0, width, height, area: { x, y, width, height } };
  });
  return { url, frames, cols, clips: new Map() };
}
