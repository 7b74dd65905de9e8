import type { AtlasPage, AtlasRegion, Rect, Size } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { packRows } from '../../shared/pack-rows.js';
import { packedArea } from '../../shared/regions.js';

/** Cells lie on a grid of this many pixels, with half as many around each region: none meet down to a 16th of the size. */
export const GRID = 16;

/** A region's room, in pixels. */
export interface Cell extends Rect {
  /** Where the region is on its own page. */
  readonly area: Rect;
  /** Whether polygon packing has put another region within that. */
  isShared: boolean;
}

const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The regions of a page, laid out again in rows with room between them. */
export class SpacedLayout implements Size {
  readonly width: number;
  readonly height: number;
  readonly cells: Cell[];
  /** The page's size in the same pixels. Its image may be larger than the atlas says. */
  readonly page: Size;
  readonly #byPlace = new Map<string, Cell>();

  constructor(page: AtlasPage, imageWidth: number) {
    const scale = Math.max(1, imageWidth / page.width);
    const roomFor = (length: number) => Math.ceil(length / GRID + 1) * GRID;
    for (const region of page.regions) {
      const packed = packedArea(region);
      const [x, y, width, height] = Object.values(packed).map((side: number) => side * scale) as Sides;
      const cell = { x: 0, y: 0, width: roomFor(width), height: roomFor(height), isShared: false };
      cached(this.#byPlace, placeOf(region), () => ({ ...cell, area: { x, y, width, height } }));
    }
    const cells = (this.cells = [...this.#byPlace.values()].sort((a, b) => b.height - a.height));
    const side = Math.sqrt(cells.reduce((sum, cell) => sum + cell.width * cell.height, 0));
    this.page = { width: page.width * scale, height: page.height * scale };
    this.width = Math.max(roomFor(side), ...cells.map(({ width }) => width));

    packRows(cells, { width: this.width, height: Infinity });
    this.height = Math.max(0, ...cells.map(({ y, height }) => y + height));
    for (const cell of cells)
      cell.isShared = cells.some((other) => other !== cell && overlap(other.area, cell.area));
  }

  cellOf(region: AtlasRegion): Cell | undefined {
    return this.#byPlace.get(placeOf(region));
  }
}

type Sides = [x: number, y: number, width: number, height: number];

/** Identical images are packed once, under several names. */
export const placeOf = (region: AtlasRegion) => Object.values(packedArea(region)).join();
