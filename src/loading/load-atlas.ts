import type { AtlasPage, DisplayPort, Texture } from '../ports/index.js';
import { SpineStageError } from '../shared/errors.js';
import { parseAtlas } from './atlas.js';
import type { Scope } from './lease.js';
import type { LoadedFile } from './load-file.js';
import { loadImage, type ImageOptions } from './load-image.js';
import { Miss, firstFound } from './misses.js';
import { ProgressSum } from './progress.js';
import { siblingUrl } from './urls.js';

/** An atlas file, and the URL it was asked for by. */
export interface FoundAtlas {
  url: string;
  file: LoadedFile;
}

export interface LoadedAtlas {
  text: string;
  pages: readonly AtlasPage[];
  texturesFor(display: DisplayPort): Record<string, Texture>;
}

export interface PageOptions extends ImageOptions {
  pages?: Readonly<Record<string, string>>;
}

/** Loads every page of an atlas at once, for as long as `scope` lasts. */
export async function loadPages(
  { url, file }: FoundAtlas,
  options: PageOptions,
  scope: Scope,
): Promise<LoadedAtlas> {
  const progress = new ProgressSum(options.onProgress);
  const givenUrls = new Map(Object.entries(options.pages ?? {}));

  async function loadPage(page: AtlasPage) {
    // Before Spine 4 an atlas has no flag, and only the name tells.
    const pma = options.pma ?? page.pma ?? [page.name, file.name].some((name) => /-pma\b/i.test(name));
    const pageUrl = (base: string) =>
      givenUrls.get(page.name) ??
      (/^(https?:\/\/|data:image\/|blob:)/.test(page.name) ? page.name : siblingUrl(base, page.name));
    const image = await progress
      .track((onProgress) =>
        firstFound(file.bases(url), (base) =>
          scope.hold(loadImage(pageUrl(base), { ...options, pma, onProgress })),
        ),
      )
      .catch((error: unknown) => {
        if (!(error instanceof Miss)) throw error;
        // No longer a miss: the export is there, and broken.
        const message = `${error.message} It is a page of ${file.name}.`;
        throw new SpineStageError(error.code, message, { url: error.url, cause: error.cause });
      });
    page.pma = pma;
    page.width ||= image.width;
    page.height ||= image.height;
    return { ...page, image };
  }

  const pages = parseAtlas(file);
  const loaded = await Promise.all(pages.map(loadPage));
  return {
    text: file.text('bad-atlas'),
    pages,
    texturesFor: (display) =>
      Object.fromEntries(
        loaded.map(({ name, filter: [min, mag], image }) => [
          name,
          image.textureFor(display, { mipmaps: min !== 'Nearest', pixelated: mag === 'Nearest' }),
        ]),
      ),
  };
}
