import type { AtlasPage } from '../../ports/atlas.js';
import type { Size } from '../../shared/geometry.js';
import { isOpaque, splitFileName, withoutFolder, withoutQuery } from '../urls.js';

/** How far rounding may change the shape of a page that was scaled. */
const SHAPE_SLACK = 0.02;

export const inEachFormat = (stem: string) => ['png', 'webp', 'jpg'].map((format) => `${stem}.${format}`);

/** Other paths for an image that was moved, converted, or named on a disk that ignores letter case. */
export function otherImagePaths(path: string): string[] {
  if (isOpaque(path)) return [];
  const name = withoutFolder(withoutQuery(path));
  const stem = name.replace(/\.\w+(\.(ccz|gz))?$/i, '');
  const paths = [name, name.toLowerCase(), ...inEachFormat(stem), `images/${name}`];
  return paths.filter((other) => other !== path);
}

/**
 * Looks for a page that is not where its atlas says. `name` is as written in the atlas, and `pages` are all of that
 * atlas.
 */
export async function findPage<Image extends Size>(
  page: AtlasPage,
  name: string,
  pages: readonly AtlasPage[],
  atlasName: string,
  holdFirst: (paths: string[]) => Promise<Image>,
): Promise<Image> {
  // People rename an export's files together, and leave the old names in the atlas.
  const [stem] = splitFileName(atlasName);
  const number = pages.indexOf(page) + 1;
  const renamed = number > 1 ? [`${stem}${number}.png`, `${stem}_${number}.png`] : [`${stem}.png`];
  const taken = [name, ...pages.map((other) => other.name)];
  const image = await holdFirst(
    [...otherImagePaths(name), ...renamed].filter((path) => !taken.includes(path)),
  );
  if (Math.abs(image.width / image.height / (page.width / page.height) - 1) > SHAPE_SLACK)
    throw new Error('A guess of another shape is some other picture.');
  return image;
}
