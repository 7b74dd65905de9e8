import type { AtlasPage, DisplayPort, Texture } from '../ports/index.js';
import { parseAtlas } from './atlas.js';
import { isBlank } from './blank-regions.js';
import type { FoundFile } from './load-file.js';
import type { LoadGroup } from './load-group.js';
import { loadImage } from './load-image.js';
import { givenPageUrl, splitFileName } from './urls.js';

export interface LoadedAtlas {
  text: string;
  pages: readonly AtlasPage[];
  texturesFor(display: DisplayPort): Record<string, Texture>;
}

/** With `pages`, it stands for loose images, and its file is the skeleton. */
export interface FoundAtlas extends FoundFile {
  pages?: AtlasPage[];
}

export interface PageOptions {
  /** URLs by page name, for pages that are not where the atlas says. */
  pages?: Readonly<Record<string, string>>;
  /** Whether the pages are premultiplied, overriding the atlas's flag, a `-pma` name and their pixels. */
  pma?: boolean;
}

/** Loads every page of some atlases at once, for as long as the group lasts. */
export async function loadPages(
  atlases: readonly FoundAtlas[],
  given: PageOptions,
  group: LoadGroup,
): Promise<LoadedAtlas> {
  const listed = atlases.flatMap((atlas) =>
    (atlas.pages ?? parseAtlas(atlas.file)).map((page) => [page, atlas] as const),
  );
  const text = atlases.map(({ file, pages }) => (pages ? '' : file.text('bad-atlas'))).join('\n');
  // Spine 4, which writes `bounds`, flags a premultiplied page. Before, only its name or its pixels tell.
  const unflagged = /^\s*xy\s*:/m.test(text) && 'auto';
  const names = new Set<string>();

  async function loadPage(page: AtlasPage, atlas: FoundFile) {
    const pma = given.pma ?? page.pma ?? (/-pma\b/i.test(`${page.name} ${atlas.file.name}`) || unflagged);
    const givenUrl = givenPageUrl(given.pages, page.name);
    // People rename an export's files together, and leave the old name in the atlas.
    const renamed = listed.length > 1 ? [] : [`${splitFileName(atlas.file.name)[0]}.png`];
    const paths = givenUrl ? [givenUrl] : [page.name, ...renamed];
    // Textures go by name, and two atlases may use the same one.
    if (names.has(page.name)) page.name += ` of ${atlas.url}`;
    names.add(page.name);
    const { value: image } = await group.holdNamed(atlas, 'page', paths, (url, options) =>
      loadImage(url, { ...options, pma }),
    );
    page.pma = image.pma;
    page.width ||= image.width;
    page.height ||= image.height;
    page.isBlank = (region) => isBlank(image, region);
    return { ...page, image };
  }

  const loaded = await Promise.all(listed.map((pair) => loadPage(...pair)));
  return {
    text,
    pages: listed.map(([page]) => page),
    texturesFor: (display) =>
      Object.fromEntries(
        loaded.map(({ name, filter: [min, mag], image }) => [
          name,
          image.textureFor(display, { mipmaps: min !== 'Nearest', pixelated: mag === 'Nearest' }),
        ]),
      ),
  };
}
