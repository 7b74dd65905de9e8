// Over HTTP the loader can only guess at names. A folder can be listed, so here an atlas is found by the regions that
// it has, and a page by where its art lies.
import type { AtlasPage } from '../../ports/atlas.js';
import { lazy } from '../../shared/lazy.js';
import { packedArea } from '../../shared/regions.js';
import { parseAtlas } from '../atlas.js';
import { loadImage } from '../load-image.js';
import { bareName, isWholeUrl, namedUrl, withoutFolder } from '../urls.js';
import type { Entry, Folder } from './folder.js';
import { distance, fold, isImagePath, isSameFamily, ranked } from './paths.js';

type Skeleton = Extract<Entry, { kind: 'skeleton' }>;
type Atlas = Extract<Entry, { kind: 'atlas' }>;

/** The paths of a skeleton's atlases, and of those of its pages that are not where they are said to be, by name. */
export interface FoundImages {
  atlases: string[];
  pages: Record<string, string>;
}

const pageFit = lazy('renamed pages', () => import('../page-fit.js'));

/** A `.skel` lists its regions among other names, and one region may take up three of them. */
const NAMES_PER_REGION = 3;
/** Each is decoded, so only so many of the nearest images are tried as a renamed page. */
const MOST_IMAGES_TRIED = 64;
/** The share of an image's art that must lie within a page's regions, for the image to be that page. */
const LEAST_ART_WITHIN = 0.99;

/** The atlases that have a skeleton's images between them. Its own comes first. */
function atlasesFor({ path, regions: names, binary }: Skeleton, entries: readonly Entry[]): string[] {
  const missing = new Set(names);
  const offeredBy = ({ regions }: Atlas) => regions.filter((name) => missing.has(name));
  const isOwn = (atlas: Atlas) => isSameFamily(atlas.path, path);
  const atlases = entries.filter((entry) => entry.kind === 'atlas');

  function fits(atlas: Atlas): boolean {
    const count = offeredBy(atlas).length;
    // Characters have parts of the same names, so another's atlas must have every one.
    if (entries.some((other) => other.kind === 'skeleton' && isSameFamily(other.path, atlas.path)))
      return count >= names.length / (binary ? NAMES_PER_REGION : 1);
    return 2 * count >= Math.min(names.length, atlas.regions.length);
  }

  const candidates = ranked(
    atlases.filter((atlas) => isOwn(atlas) || fits(atlas)),
    (atlas) => [
      !isOwn(atlas),
      -offeredBy(atlas).length,
      distance(path, atlas.path),
      /@[\d.]+x/.test(atlas.path),
      atlas.path.length,
    ],
  );
  const chosen = candidates.filter((atlas) => {
    const offered = offeredBy(atlas);
    for (const name of offered) missing.delete(name);
    return offered.length > 0;
  });
  // A `.skel` lists image names among other names, so a match in a second atlas proves nothing.
  return chosen.slice(0, binary ? 1 : undefined).map((atlas) => atlas.path);
}

/** Each page of an atlas, with the path that the atlas gives it. */
function pagesOf(folder: Folder, atlas: string): [AtlasPage, string][] {
  const url = folder.urlOf(atlas);
  return parseAtlas(folder.open(url))
    .filter(({ name }) => !isWholeUrl(name))
    .map((page) => [page, folder.pathOf(namedUrl(url, page.name))]);
}

/** The share of an image's art that lies within a page's regions, or 0 for an image of another size. */
async function likenessTo(page: AtlasPage, url: string): Promise<number> {
  const { artWithin } = await pageFit.load();
  const lease = await loadImage(url).catch(() => undefined);
  const { image, width, height } = lease?.value ?? {};
  const fits = image && width === page.width && height === page.height;
  const share = fits ? artWithin(image, page.regions.map(packedArea)) : 0;
  lease?.release();
  return share;
}

/** Picks a lost page among the images that no atlas uses: by its name, or else by how well its regions fit. */
async function findPage(folder: Folder, page: AtlasPage, free: string[]): Promise<string | undefined> {
  const named = free.filter((path) => fold(bareName(path)) === fold(bareName(page.name)));
  if (named.length === 1) return named[0];
  let [best, most] = [named[0], LEAST_ART_WITHIN];
  for (const path of named.length ? named : free.slice(0, MOST_IMAGES_TRIED)) {
    const likeness = await likenessTo(page, folder.urlOf(path));
    if (likeness > most) [best, most] = [path, likeness];
  }
  return best;
}

async function movedPages(folder: Folder, atlases: readonly string[], entries: readonly Entry[]) {
  const { tree } = folder;
  const lost = atlases.flatMap((atlas) => pagesOf(folder, atlas).filter(([, path]) => !tree.has(path)));
  if (!lost.length) return {};

  const claimed = entries.flatMap(({ kind, path }) => (kind === 'atlas' ? pagesOf(folder, path) : []));
  const taken = new Set(claimed.flatMap(([, path]) => (tree.has(path) ? fold(path) : [])));
  const pages: FoundImages['pages'] = {};
  for (const [page, stated] of lost) {
    const free = tree.list().filter((path) => isImagePath(path) && !taken.has(fold(path)));
    const nearestFirst = ranked(free, (path) => [distance(stated, path)]);
    const found = await findPage(folder, page, nearestFirst);
    if (found) taken.add(fold((pages[page.name] = found)));
  }
  return pages;
}

/** The images of an export that was not packed, from the one folder that has most of them. */
function looseImages(folder: Folder, { path: skeleton, regions: names }: Skeleton): FoundImages['pages'] {
  const byFolder = new Map<string, [string, string][]>();
  for (const path of folder.tree.list().filter(isImagePath)) {
    const bare = path.replace(/\.\w+$/, '');
    for (const name of names.filter((name) => fold(`/${bare}`).endsWith(fold(`/${name}`)))) {
      const within = bare.slice(0, -name.length);
      // The key is the first path that the loader tries for any export's loose image.
      byFolder.set(within, [...(byFolder.get(within) ?? []), [`images/${name}.png`, path]]);
    }
  }
  const [[, found] = []] = ranked([...byFolder], ([within, { length }]) => [
    -length,
    distance(skeleton, within),
  ]);
  return Object.fromEntries(found && found.length * 2 >= names.length ? found : []);
}

/** Finds a skeleton's images anywhere in its folder, whatever their names. `named` is an atlas that the user chose. */
export async function findImages(folder: Folder, path: string, named?: string): Promise<FoundImages> {
  const [skeleton] = await folder.entries([path]);
  if (skeleton?.kind !== 'skeleton' || !skeleton.regions.length) return { atlases: [], pages: {} };
  const entries = await folder.entries();
  const isNamed = (entry: Entry) => entry.kind === 'atlas' && withoutFolder(entry.path) === named;
  const chosen = ranked(entries.filter(isNamed), (atlas) => [distance(path, atlas.path)]).slice(0, 1);
  const atlases = named ? chosen.map((atlas) => atlas.path) : atlasesFor(skeleton, entries);
  return {
    atlases,
    pages: atlases.length ? await movedPages(folder, atlases, entries) : looseImages(folder, skeleton),
  };
}

/** What `findImages` found, as options for `loadExport`. */
export function asOptions(folder: Folder, { atlases, pages }: FoundImages) {
  // The query marks where each URL ends, whatever its extension.
  const atlas = atlases.map((path) => folder.urlOf(path) + (atlases.length > 1 ? '?' : '')).join(', ');
  const urls = Object.entries(pages).map(([name, path]) => [name, folder.urlOf(path)] as const);
  return { atlas: atlas || undefined, pages: Object.fromEntries(urls) };
}
