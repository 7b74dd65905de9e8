import type { AtlasPage } from '../../ports/atlas.js';
import type { FoundAtlas } from '../atlas.js';
import type { FoundFile } from '../load-file.js';
import type { LoadGroup } from '../load-group.js';
import { loadImage } from '../load-image.js';
import { firstFound, unlessMissing } from '../missing-files.js';
import { givenPageUrl, siblingUrl, withoutFolder, type PageUrls } from '../urls.js';
import type { WantedImages } from './wanted-images.js';

/** In the order that the Spine editor looks for them. */
const EXTENSIONS = ['.png', '.jpg', '.jpeg'];
/** How many names are tried in a folder before it is given up. */
const SAMPLES = 4;

function foldersFor({ folder = '' }: WantedImages): string[] {
  const path = folder.replaceAll('\\', '/').replace(/\/+$/, '');
  // The path starts from the project, which may be on the artist's disk or a level above the export.
  const stated = /^(\w+:|\/)/.test(path) ? [] : [path, `../${path}`];
  const folders = [...(path ? [...stated, withoutFolder(path)] : []), 'images', '.', '../images'];
  return [...new Set(folders.map((name) => `${name}/`.replace(/^\.\//, '')))];
}

/** An atlas with a page for each of a skeleton's images, if they lie in a folder as the editor had them. */
export async function findLooseImages(
  skeleton: FoundFile,
  wanted: WantedImages,
  given: PageUrls | undefined,
  group: LoadGroup,
): Promise<FoundAtlas | undefined> {
  const [base] = skeleton.file.bases(skeleton.url);

  async function pageAt(path: string, name: string): Promise<AtlasPage> {
    const url = givenPageUrl(given, path) ?? siblingUrl(base, path);
    const { width, height } = await group.scope.hold(loadImage(url, group.options));
    const filter = ['Linear', 'Linear'] as const;
    const page: AtlasPage = { name: path, width, height, pma: false, filter, regions: [] };
    const whole = { x: 0, y: 0, width, height, degrees: 0, offsetX: 0, offsetY: 0, index: -1 };
    page.regions.push({ name, page, ...whole, originalWidth: width, originalHeight: height });
    return page;
  }

  async function pagesIn(folder: string, names: string[], extensions: string[]): Promise<AtlasPage[]> {
    const pathsOf = (name: string) =>
      (/\.(png|jpe?g|webp)$/i.test(name) ? [''] : extensions).map((extension) => folder + name + extension);
    const find = (name: string) => unlessMissing(firstFound(pathsOf(name), (path) => pageAt(path, name)));
    return (await Promise.all(names.map(find))).filter((page) => page !== undefined);
  }

  const stride = Math.ceil(wanted.names.length / SAMPLES);
  const samples = wanted.names.filter((_, index) => index % stride === 0);
  for (const folder of foldersFor(wanted)) {
    if (!(await pagesIn(folder, samples, EXTENSIONS.slice(0, 2))).length) continue;
    return { ...skeleton, pages: await pagesIn(folder, wanted.names, EXTENSIONS) };
  }
  return undefined;
}
