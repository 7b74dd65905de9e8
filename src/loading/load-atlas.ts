import type { AtlasPage, DisplayPort, Texture } from '../ports/index.js';
import { parseAtlas } from './atlas.js';
import type { FoundFile } from './load-file.js';
import type { LoadGroup } from './load-group.js';
import { loadImage } from './load-image.js';
import { givenPageUrl } from './urls.js';

export interface LoadedAtlas {
  text: string;
  pages: readonly AtlasPage[];
  texturesFor(display: DisplayPort): Record<string, Texture>;
}

export interface PageOptions {
  /** URLs by page name, for pages that are not where the atlas says. */
  pages?: Readonly<Record<string, string>>;
  /** Whether the pages are premultiplied, overriding the atlas's flag and a `-pma` name. */
  pma?: boolean;
}

/** Loads every page of an atlas at once, for as long as the group lasts. */
export async function loadPages(
  atlas: FoundFile,
  given: PageOptions,
  group: LoadGroup,
): Promise<LoadedAtlas> {
  const { file } = atlas;

  async function loadPage(page: AtlasPage) {
    // Before Spine 4 an atlas has no flag, and only the name tells.
    const pma = given.pma ?? page.pma ?? [page.name, file.name].some((name) => /-pma\b/i.test(name));
    const paths = [givenPageUrl(given.pages, page.name) || page.name];
    const { value: image } = await group.holdNamed(atlas, 'page', paths, (url, options) =>
      loadImage(url, { ...options, pma }),
    );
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
