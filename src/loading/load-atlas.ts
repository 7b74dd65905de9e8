import type { AtlasPage, DisplayPort, Texture } from '../ports/index.js';
import { lazy } from '../shared/lazy.js';
import { Signal } from '../shared/signal.js';
import { parseAtlas, samplingOf, type FoundAtlas } from './atlas.js';
import { isBlank } from './blank-regions.js';
import type { LatePages } from './late-pages.js';
import type { LoadGroup } from './load-group.js';
import { loadImage, type LoadedImage } from './load-image.js';
import { isLostImage } from './missing-files.js';
import { readAs } from './read-as.js';
import { givenPageUrl } from './urls.js';

const imageGuesses = lazy('finding a page', () => import('./search/image-guesses.js'));
const deferring = lazy('deferring pages', () => import('./late-pages.js'));
const fitting = lazy('resized pages', () => import('./search/fit-atlas-page.js'));

export interface LoadedAtlas {
  text: string;
  pages: readonly AtlasPage[];
  /** A deferred page has a transparent placeholder, until its own texture arrives. */
  texturesFor(display: DisplayPort): Record<string, Texture>;
  latePages?: LatePages;
}

export interface PageOptions {
  /** URLs by page name, for pages that are not where the atlas says. */
  pages?: Readonly<Record<string, string>>;
  /** Whether the pages are premultiplied, overriding the atlas's flag, a `-pma` name and their pixels. */
  pma?: boolean;
  /** Of several pages, loads none: the caller fetches those that it needs through `latePages`. @internal */
  defersPages?: boolean;
}

/** Loads the pages of some atlases, for as long as the group lasts. */
export async function loadPages(
  atlases: readonly FoundAtlas[],
  given: PageOptions,
  group: LoadGroup,
): Promise<LoadedAtlas> {
  const listed: [AtlasPage, FoundAtlas][] = [];
  for (const atlas of atlases) {
    for (const page of atlas.pages ?? (await readAs(atlas.file, 'a Spine atlas', parseAtlas)))
      listed.push([page, atlas]);
  }
  const text = atlases.map(({ file, pages }) => (pages ? '' : file.text('bad-atlas'))).join('\n');
  // Spine 4, which writes `bounds`, flags a premultiplied page. Before, only its name or its pixels tell.
  const unflagged = /^\s*xy\s*:/m.test(text) && 'auto';
  const names = new Set<string>();
  const images = new Map<AtlasPage, LoadedImage>();
  const arrived = new Signal();

  function loaderOf(page: AtlasPage, atlas: FoundAtlas) {
    const pma = given.pma ?? page.pma ?? (/-pma\b/i.test(`${page.name} ${atlas.file.name}`) || unflagged);
    const givenUrl = givenPageUrl(given.pages, page.name);
    const { name } = page;
    // Textures go by name, and two atlases may use the same one.
    if (names.has(page.name)) page.name += ` of ${atlas.url}`;
    names.add(page.name);
    return async (within: LoadGroup) => {
      const hold = async (paths: string[]) =>
        (await within.holdNamed(atlas, 'page', paths, (url, options) => loadImage(url, { ...options, pma })))
          .value;
      let image = await hold([givenUrl || name]).catch((error: unknown) => {
        if (givenUrl || !isLostImage(error)) throw error;
        const siblings = pages.filter((_, at) => listed[at]?.[1] === atlas);
        return imageGuesses
          .load()
          .then(({ findPage }) => findPage(page, name, siblings, atlas.file.name, hold))
          .catch(() => Promise.reject(error));
      });
      if (image.width !== page.width || image.height !== page.height) {
        const { fitAtlasPage } = await fitting.load();
        image = await fitAtlasPage(page, image, atlas, within, latePages !== undefined);
      }
      page.pma = image.pma;
      page.isBlank = (region) => isBlank(image, region);
      page.onDrawn = undefined;
      images.set(page, image);
      arrived.emit();
    };
  }

  const loaders = new Map(listed.map(([page, atlas]) => [page, loaderOf(page, atlas)]));
  const pages = [...loaders.keys()];
  function fetchPages(wanted: readonly AtlasPage[], within: LoadGroup): Promise<unknown> | undefined {
    const loads = wanted.flatMap((page) => (!images.has(page) && loaders.get(page)?.(within)) || []);
    return loads.length ? Promise.all(loads) : undefined;
  }

  const mayDefer = given.defersPages && pages.length > 1;
  const latePages = mayDefer
    ? await (await deferring.load()).deferPages(pages, fetchPages, arrived, group)
    : undefined;
  if (!latePages) await fetchPages(pages, group);

  const textureOf = (page: AtlasPage, display: DisplayPort) =>
    ((images.get(page) ?? latePages?.placeholder) as LoadedImage).textureFor(display, {
      ...samplingOf(page),
      repeat: page.repeat,
      ...(display.hasOwnMipmaps && !page.repeat && { mipmaps: false }),
    });
  for (const page of pages)
    page.textureFor = (display) => (group.scope.signal.aborted ? undefined : textureOf(page, display));

  function texturesFor(display: DisplayPort): Record<string, Texture> {
    const current = () => Object.fromEntries(pages.map((page) => [page.name, textureOf(page, display)]));
    const textures = current();
    arrived.add(() => Object.assign(textures, current()));
    return textures;
  }
  return { text, pages, latePages, texturesFor };
}
