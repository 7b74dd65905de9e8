import type { AtlasPage, DisplayPort, Texture } from '../ports/index.js';
import { loadChunk } from '../shared/errors.js';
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

export interface LoadedAtlas {
  text: string;
  pages: readonly AtlasPage[];
  /** A page that was put off has a transparent one, which its own replaces when it comes. */
  texturesFor(display: DisplayPort): Record<string, Texture>;
  latePages?: LatePages;
}

/** The pages of an atlas, where they were put off until something needs them. */
export interface LatePages {
  /** Fetches some, or all. Gives nothing if they are there already. */
  fetch(
    pages?: readonly AtlasPage[],
    options?: Pick<LoadOptions, 'onProgress' | 'isInView'>,
  ): Promise<unknown> | undefined;
  readonly arrived: Signal;
  /** Gives the download of a page that was drawn before anyone had fetched it. */
  readonly missed: Signal<Promise<unknown>>;
}

export interface PageOptions {
  /** URLs by page name, for pages that are not where the atlas says. */
  pages?: Readonly<Record<string, string>>;
  /** Whether the pages are premultiplied, overriding the atlas's flag, a `-pma` name and their pixels. */
  pma?: boolean;
  /** Where there are several, leaves it to the caller to fetch those that it needs. @internal */
  putsOffPages?: boolean;
}

/** Loads the pages of some atlases, for as long as the group lasts. */
export async function loadPages(
  atlases: readonly FoundAtlas[],
  given: PageOptions,
  group: LoadGroup,
): Promise<LoadedAtlas> {
  const parsed = await Promise.all(
    atlases.map(async ({ file, pages }) => pages ?? readAs(file, 'a Spine atlas', parseAtlas)),
  );
  const listed = atlases.flatMap((atlas, at) => parsed[at]?.map((page) => [page, atlas] as const) ?? []);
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
        return import('./search/image-guesses.js')
          .then(({ findPage }) => findPage(page, name, siblings, atlas.file.name, hold))
          .catch(() => Promise.reject(error));
      });
      if (image.width !== page.width || image.height !== page.height) {
        const { fitAtlasPage } = await loadChunk('resized pages', import('./search/fit-atlas-page.js'));
        image = await fitAtlasPage(page, image, atlas, within, isPutOff);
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
  const hasSize = (page: AtlasPage) =>
    page.regions
      .map(packedArea)
      .every(({ x, y, width, height }) => x + width <= page.width && y + height <= page.height);
  const isPutOff = Boolean(given.putsOffPages) && pages.length > 1 && pages.every(hasSize);
  const blank = isPutOff && shareImage('data:,', await createImageBitmap(new ImageData(1, 1)), false, group);
  if (!blank) await fetchPages();
  const latePages = blank
    ? { fetch: fetchPages, arrived, missed: new Signal<Promise<unknown>>() }
    : undefined;
  for (const page of latePages ? pages : []) {
    page.onDrawn = () => {
      page.onDrawn = undefined;
      latePages?.missed.emit(speculative(Promise.resolve(fetchPages([page]))));
    };
  }

  function texturesFor(display: DisplayPort) {
    const entries = pages.map((page) => {
      const image = images.get(page) ?? (blank as LoadedImage);
      return [page.name, image.textureFor(display, { ...samplingOf(page), repeat: page.repeat })] as const;
    });
    return Object.fromEntries(entries);
  }

  return {
    text,
    pages,
    latePages,
    texturesFor(display) {
      const textures = texturesFor(display);
      arrived.add(() => Object.assign(textures, texturesFor(display)));
      return textures;
    },
  };
}
