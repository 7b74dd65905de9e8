import { loadFile, type FoundFile } from '../loading/load-file.js';
import type { LoadGroup } from '../loading/load-group.js';
import { loadImage } from '../loading/load-image.js';
import { fileNameOf, isWholeUrl, portablePath, splitFileName, withoutFolder } from '../loading/urls.js';
import type { Rect, Size } from '../shared/geometry.js';
import type { SheetPage } from './frame-set.js';
import { badSheet, checkFrameCount, type SheetFrame } from './frames.js';
import { readPackedClips } from './packed-clips.js';
import { readPackedFile, type PackedFile, type PackedPage } from './packed-file.js';
import { SpriteSheet } from './sprite-sheet.js';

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
      Math.min(area.x, area.y, image.width - area.x - area.width, image.height - area.y - area.height) < 0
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
export function sheetOfPacked(url: string, files: PackedFile[], images: SheetPage['image'][]): SpriteSheet {
  const pages: SheetPage[] = [];
  const frames = files.flatMap((file) =>
    file.pages.flatMap((page) => {
      const image = images[pages.length] as SheetPage['image'];
      pages.push({ image, resolution: page.resolution * resizeOf(image, page.size) });
      return placeFrames(file.url, page, image, pages.length - 1);
    }),
  );
  checkFrameCount(url, frames.length);
  return new SpriteSheet(url, pages, { url, frames, clips: readPackedClips(files, frames) });
}

/** A file that is not in the folder that its path names may lie beside the sheet. */
const pathsFor = (path: string) => (isWholeUrl(path) ? [path] : [portablePath(path), withoutFolder(path)]);

/** Loads a packer's JSON with its images, and the other files of its multipack. */
export async function loadPackedSheet(first: FoundFile, group: LoadGroup): Promise<SpriteSheet> {
  const read = async ({ url, file }: FoundFile) => readPackedFile(url, await file.json('bad-sheet'));
  async function withImages(found: FoundFile, packed: PackedFile) {
    const unnamed = `${splitFileName(fileNameOf(found.url))[0]}.png`;
    const images = await Promise.all(
      packed.pages.map(({ image = unnamed }) => group.holdNamed(found, 'part', pathsFor(image), loadImage)),
    );
    return { packed, images: images.map(({ value }) => value) };
  }
  async function loadRelated(name: string) {
    const { url, value: file } = await group.holdNamed(first, 'part', pathsFor(name), loadFile);
    return withImages({ url, file }, await read({ url, file }));
  }

  const main = await read(first);
  const related = [...new Set(main.related)].filter((name) => name !== first.file.name);
  const parts = await Promise.all([withImages(first, main), ...related.map(loadRelated)]);
  const [files, images] = [parts.map((part) => part.packed), parts.flatMap((part) => part.images)];
  return sheetOfPacked(first.url, files, images);
}
