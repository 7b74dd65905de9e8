import type { Problem } from '../shared/errors.js';
import { FrameSet, type SheetPage } from './frame-set.js';
import type { FrameList } from './frames.js';
import { cutGrid, type GridOptions } from './grid.js';
import { OptionsCache } from './options-cache.js';

/** A plain image, to be cut into a grid, or the frames that a packer listed. `loadSheet` makes one. */
export class SpriteSheet {
  readonly #pages: readonly SheetPage[];
  readonly #packed: FrameList | undefined;
  readonly #cuts = new OptionsCache<FrameSet>();

  /** @internal */
  constructor(
    readonly url: string,
    pages: readonly SheetPage[],
    packed?: FrameList,
    /** Warnings of what the file declares and cannot be played. */
    readonly problems: readonly Problem[] = [],
  ) {
    this.#pages = pages;
    this.#packed = packed;
  }

  /** A packed sheet takes only `cols`, which says where each direction's frames start. */
  cut({ size, cols, origin, spacing }: GridOptions = {}): FrameSet {
    const packed = this.#packed;
    const grid = packed ? { cols } : { size, cols, origin, spacing };
    return this.#cuts.get(grid, () => {
      const list = packed
        ? { ...packed, cols }
        : cutGrid(this.url, (this.#pages[0] as SheetPage).image, grid);
      return new FrameSet(list, this.#pages);
    });
  }
}
