import type { Rect, Size } from '../shared/geometry.js';
import type { SheetPage } from './frame-set.js';
import { badSheet, checkFrameCount, type SheetFrame } from './frames.js';
import { readPackedClips } from './packed-clips.js';
import type { PackedFile, PackedPage } from './packed-sheet.js';
import { SpriteSheet, type SheetImage } from './sprite-sheet.js';

export { jsonOf } from '../loading/file-json.js';
export { readPackedFile } from './packed-sheet.js';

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

/** `images` has one for each page of the files, in order. */
export function sheetOfPacked(
  url: string,
  files: readonly PackedFile[],
  images: readonly SheetImage[],
): SpriteSheet {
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
