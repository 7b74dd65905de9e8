import type { AtlasPage, DisplayPort, Texture } from '../ports/index.js';
import { lazy } from '../shared/lazy.js';
import { packedArea } from '../shared/regions.js';
import { Signal } from '../shared/signal.js';
import { parseAtlas, samplingOf, type FoundAtlas } from './atlas.js';
import { isBlank } from './blank-regions.js';
import { speculative } from './lease.js';
import { LoadGroup } from './load-group.js';
import { loadImage, shareImage, type LoadedImage } from './load-image.js';
import { isLostImage } from './missing-files.js';
import type { LoadOptions } from './options.js';
import { readAs } from './read-as.js';
import { givenPageUrl } from './urls.js';

const imageGuesses = lazy('finding a page', () => import('./search/image-guesses.js'));
const fitting = lazy('resized pages', () => import('./search/fit-atlas-page.js'));

export interface LoadedAtlas {
  text: string;
  pages: readonly AtlasPage[];
  /** A deferred page has a transparent placeholder, until its own texture arrives. */
  texturesFor(display: DisplayPort): Record<string, Texture>;
  latePages?: LatePages;
}

/** The pages of an atlas, when they are deferred until something needs them. */
export interface LatePages {
  /** Fetches some pages, or all. Returns `undefined` if they are loaded already. */
  fetch(
    pages?: readonly AtlasPage[],
    options?: Pick<LoadOptions, 'onProgress' | 'isInView'>,
  ): Promise<unknown> | undefined;
  readonly arrived: Signal;
  /** Emits the download of a page that was drawn before anyone had fetched it. */
  readonly missed: Signal<Promise<unknown>>;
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
        image = await fitAtlasPage(page, image, atlas, within, isDeferred);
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
  const fetchPages: LatePages['fetch'] = (wanted = pages, options) => {
    const within = options ? new LoadGroup({ ...group.options, ...options }, group.scope) : group;
    const loads = wanted.flatMap((page) => (!images.has(page) && loaders.get(page)?.(within)) || []);
    return loads.length ? Promise.all(loads) : undefined;
  };

  // A skeleton cannot be read until the size of each page is known.
  const isDeferred = Boolean(given.defersPages) && pages.length > 1 && pages.every(statesItsSize);
  let placeholder: LoadedImage | undefined;
  let latePages: LatePages | undefined;
  if (isDeferred) {
    const { missed } = (latePages = { fetch: fetchPages, arrived, missed: new Signal<Promise<unknown>>() });
    placeholder = shareImage(
      'data:,',
      { image: await createImageBitmap(new ImageData(1, 1)), pma: false },
      group,
    );
    for (const page of pages) {
      page.onDrawn = () => {
        page.onDrawn = undefined;
        missed.emit(speculative(Promise.resolve(fetchPages([page]))));
      };
    }
  } else await fetchPages();

  const textureOf = (page: AtlasPage, display: DisplayPort) =>
    ((images.get(page) ?? placeholder) as LoadedImage).textureFor(display, {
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

const statesItsSize = (page: AtlasPage) =>
  page.regions
    .map(packedArea)
    .every(({ x, y, width, height }) => x + width <= page.width && y + height <= page.height);
