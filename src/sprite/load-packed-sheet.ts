import { headOf } from '../loading/content.js';
import { loadFile, type FoundFile } from '../loading/load-file.js';
import type { LoadGroup } from '../loading/load-group.js';
import { loadImage } from '../loading/load-image.js';
import { readAs } from '../loading/read-as.js';
import { inEachFormat, otherImagePaths } from '../loading/search/image-guesses.js';
import {
  fileNameOf,
  givenPageUrl,
  isOpaque,
  isWholeUrl,
  portablePath,
  splitFileName,
  withQueryOf,
  withoutFolder,
  type PageUrls,
} from '../loading/urls.js';
import { isSpineStageError } from '../shared/errors.js';
import { lazy } from '../shared/lazy.js';
import type { SheetPage } from './frame-set.js';
import { badSheet, checkFrameCount } from './frames.js';
import { readPackedClips } from './packed-clips.js';
import { readPackedFile } from './packed-file.js';
import type { PackedFile, PackedPage } from './packed-page.js';
import { placeFrames } from './place-frames.js';
import { SpriteSheet } from './sprite-sheet.js';

const binaryPlists = lazy('binary plists', () => import('./formats/binary-plist.js'));
const xmlSheets = lazy('XML sheets', () => import('./formats/xml-sheet.js'));
const libgdxSheets = lazy('libGDX sheets', () => import('./formats/libgdx.js'));
const fitting = lazy('resized sheets', () => import('../loading/page-fit.js'));
const straightening = lazy('premultiplied sheets', () => import('./straighten.js'));

/** Images in place of those that a sheet names. */
interface GivenImages {
  /** For its first page. */
  image?: string;
  pages?: PageUrls;
}

/** `images` has one for each page of the files, in order. */
export function sheetOfPacked(url: string, files: PackedFile[], images: SheetPage['image'][]): SpriteSheet {
  const pages: SheetPage[] = [];
  const frames = files.flatMap((file) =>
    file.pages.flatMap((listed) => {
      const image = images[pages.length] as SheetPage['image'];
      const { frames, resolution } = placeFrames(file.url, listed, image);
      const page = pages.push({ image, resolution, sampling: listed.sampling }) - 1;
      return frames.map((frame) => ({ ...frame, page }));
    }),
  );
  checkFrameCount(url, frames.length);
  const { clips, faults } = readPackedClips(url, files, frames);
  return new SpriteSheet(url, pages, { url, frames, clips }, faults);
}

/** Goes by content. The name counts only so that a broken file is reported in the terms of its format. */
async function readAnyFormat({ url, file }: FoundFile): Promise<PackedFile> {
  file.check('bad-sheet');
  const head = headOf(file.bytes);
  if (head.startsWith('bplist')) return (await binaryPlists.load()).readBinaryPlist(url, file);
  if (head.startsWith('<')) return (await xmlSheets.load()).readXmlSheet(url, file);
  if (/^[{[]/.test(head) || (/\.json$/i.test(file.name) && !/^\s*(xy|bounds)\s*:/m.test(head))) {
    return readPackedFile(url, await file.json('bad-sheet'));
  }
  const { readLibgdx } = await libgdxSheets.load();
  return readLibgdx(url, file.text('bad-sheet'));
}

const read = (found: FoundFile) => readAs(found.file, 'a sprite sheet', () => readAnyFormat(found));

/** A file that is not in the folder that its path names may lie beside the sheet. */
const pathsFor = (path: string) => (isWholeUrl(path) ? [path] : [portablePath(path), withoutFolder(path)]);

/** The names that a sheet's image has if it is named after the sheet: `hero.png` for `hero.xml` or `hero.png.json`. */
function ownImageNames(url: string): string[] {
  if (isOpaque(url)) return [];
  const [stem] = splitFileName(fileNameOf(url));
  return /\.(png|webp|avif|jpe?g)$/i.test(stem) ? [stem] : inEachFormat(stem);
}

/**
 * Files get renamed after packing, and many engines never read the name inside. So where the image that a sheet of
 * one page names is missing, unreadable or too small, the one with the sheet's own name is tried. Then, for
 * any page, other forms of its name are.
 */
async function loadPage(
  found: FoundFile,
  page: PackedPage,
  isOnly: boolean,
  given: GivenImages,
  group: LoadGroup,
) {
  async function load(paths: string[]) {
    if (!paths.length) throw badSheet(found.url, 'names no image. Give it one with "image".');
    const { value } = await group.holdNamed(found, 'part', paths, loadImage);
    const { size = value, frames } = page;
    if (size.width !== value.width || size.height !== value.height) {
      const { judgeFit } = await fitting.load();
      const areas = frames.map(({ area }) => area);
      page.isResized = judgeFit(value.image, size, areas) === 'resized';
    }
    placeFrames(found.url, page, value);
    if (!page.pma) return value;
    return (await straightening.load()).straighten(value, group);
  }

  const own = isOnly ? ownImageNames(found.url) : [];
  const name = page.image ?? own[0];
  const givenUrl = given.image
    ? withQueryOf(found.url, given.image)
    : name && givenPageUrl(given.pages, name);
  if (givenUrl) return load([givenUrl]);
  const guesses = [...own, ...(page.image ? otherImagePaths(page.image) : [])];
  try {
    return await load([...(page.image ? pathsFor(page.image) : []), ...guesses]);
  } catch (error) {
    if (!isSpineStageError(error) || !error.code.startsWith('bad-')) throw error;
    return load(guesses).catch(() => Promise.reject(error));
  }
}

/** Loads a packer's file with its images, and the other files of its multipack. */
export async function loadPackedSheet(
  first: FoundFile,
  given: GivenImages,
  group: LoadGroup,
): Promise<SpriteSheet> {
  const main = await read(first);

  async function withImages(found: FoundFile, packed: PackedFile) {
    const images = packed.pages.map((page) => {
      const forPage = page === main.pages[0] ? given : { pages: given.pages };
      return loadPage(found, page, packed.pages.length === 1, forPage, group);
    });
    return { packed, images: await Promise.all(images) };
  }
  async function loadRelated(name: string) {
    const givenUrl = givenPageUrl(given.pages, name);
    const { url, value: file } = await group.holdNamed(first, 'part', pathsFor(givenUrl || name), loadFile);
    return withImages({ url, file }, await read({ url, file }));
  }

  const related = [...new Set(main.related)].filter((name) => name !== first.file.name);
  const parts = await Promise.all([withImages(first, main), ...related.map(loadRelated)]);
  const [files, images] = [parts.map((part) => part.packed), parts.flatMap((part) => part.images)];
  return sheetOfPacked(first.url, files, images);
}
