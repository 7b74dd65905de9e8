import type { Rect, Size } from '../../engine/geometry.js';
import { FrameSet, type SheetPage } from './frame-set.js';
import { badSheet, checkFrameCount, type FrameList, type SheetFrame } from './frames.js';
import { cutGrid, type GridOptions } from './grid.js';
import { Memo } from './memo.js';
import { readPackedClips } from './packed-clips.js';
import type { PackedFile, PackedPage } from './packed-sheet.js';

type SheetImage = SheetPage['image'];

/** How much an image was resized after packing, as by a pipeline that halves it for phones. */
function resizeOf(image: Size, packed: Size = image): number {
  const ratio = image.width / packed.width;
  return Math.abs(packed.height * ratio - image.height) <= 1 ? ratio : 1;
}

function resized({ x, y, width, height }: Rect, ratio: number): Rect {
  const [left, top] = [Math.round(x * ratio), Math.round(y * ratio)];
  const [right, bottom] = [Math.round((x + width) * ratio), Math.round((y + height) * ratio)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function placeFrames(url: string, { frames, size }: PackedPage, image: Size, page: number): SheetFrame[] {
  const ratio = resizeOf(image, size);
  return frames.map((frame) => {
    const area = resized(frame.area, ratio);
    if (
      area.x < 0 ||
      area.y < 0 ||
      area.x + area.width > image.width ||
      area.y + area.height > image.height
    ) {
      throw badSheet(
        url,
        `puts the frame "${frame.name}" outside its image of ${image.width} x ${image.height} pixels. ` +
          'Export the JSON and the image again, together.',
      );
    }
    return { ...frame, page, area, untrimmed: frame.untrimmed && resized(frame.untrimmed, ratio) };
  });
}

/** A plain image, to be cut into a grid, or the frames that a packer listed. `loadSheet` makes one. */
export class SpriteSheet {
  readonly url: string;
  readonly #pages: readonly SheetPage[];
  readonly #packed: FrameList | undefined;
  readonly #cuts = new Memo<FrameSet>();

  private constructor(url: string, pages: readonly SheetPage[], packed?: FrameList) {
    this.url = url;
    this.#pages = pages;
    this.#packed = packed;
  }

  /** @internal */
  static ofImage(url: string, image: SheetImage): SpriteSheet {
    return new SpriteSheet(url, [{ image, resolution: 1 }]);
  }

  /** @internal `images` has one for each page of the files, in order. */
  static ofPacked(url: string, files: readonly PackedFile[], images: readonly SheetImage[]): SpriteSheet {
    const pages: SheetPage[] = [];
    const frames = files.flatMap((file) =>
      file.pages.flatMap((page) => {
        const image = images[pages.length] as SheetImage;
        pages.push({ image, resolution: page.resolution * resizeOf(image, page.size) });
        return placeFrames(file.url, page, image, pages.length - 1);
      }),
    );
    checkFrameCount(url, frames.length);
    return new SpriteSheet(url, pages, { url, frames, clips: readPackedClips(files, frames) });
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
