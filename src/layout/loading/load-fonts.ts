import { bitmapFontsIn, checkedEntries } from '../texts/settings.js';
import type { LoadedFont } from '../../text/load-font.js';
import { familiesOf } from '../../text/style.js';
import { speculative } from '../../loading/lease.js';
import { unlessMissing } from '../../loading/missing-files.js';
import { bareName, folderUrl, isOpaque, siblingUrl, withQueryOf } from '../../loading/urls.js';
import { lazy } from '../../shared/lazy.js';
import { IMAGE, listedUnder, type Catalog } from './catalog.js';
import type { FoundSettings } from './load-settings.js';
import { firstUsable, type ProjectFiles } from './project-files.js';

const loadFontCode = lazy('bitmap fonts', () => import('../../text/load-font.js'));

const BITMAP_FONT = /\.(fnt|xml)$/i;
const WEB_FONT = /\.(woff2?|[ot]tf)$/i;

/** `Lucky Guy`, `lucky-guy` and `LuckyGuy` are one font. */
const fontKey = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** Loads the fonts that some text settings use. The layout warns of any that is not found. */
export async function loadFonts(
  settings: FoundSettings,
  folder: string | undefined,
  catalog: Catalog,
  files: ProjectFiles,
): Promise<Map<string, LoadedFont>> {
  const folders = foldersFor(settings, folder, catalog);

  async function loadFont(url: string): Promise<LoadedFont> {
    const { loadBitmapFont } = await loadFontCode.load();
    // A page's file may have a hashed name. The manifest then lists it under the name that the font uses.
    const pageUrl = (file: string) =>
      catalog.assets(IMAGE).find(({ aliases }) => aliases.includes(file))?.urls[0];
    return files.hold((options) => loadBitmapFont(url, { ...options, pageUrl }));
  }

  /** Pixi knows a font by the face in its file, which may be unlike the file's name. */
  async function findByFace(name: string): Promise<LoadedFont | undefined> {
    const listed = catalog.assets(BITMAP_FONT).map(({ urls }) => speculative(firstUsable(urls, loadFont)));
    for (const loading of listed) {
      const font = await loading.catch(() => undefined);
      if (font && fontKey(font.face) === fontKey(name)) return font;
    }
    return undefined;
  }

  async function find(name: string): Promise<LoadedFont | undefined> {
    const listed = listedUnder(catalog, name, BITMAP_FONT);
    if (listed.length) return firstUsable(listed, loadFont);
    const font = await findByFace(name);
    if (font) return font;
    const fileNames = BITMAP_FONT.test(name) ? [name] : [`${name}.fnt`, `${name}.xml`];
    for (const url of fileNames.flatMap((file) => folders.map((folder) => siblingUrl(folder, file)))) {
      // Only the font's own file may be missing. Once that is found, a missing page is an error.
      if (await unlessMissing(files.file(url))) return loadFont(url);
    }
    return undefined;
  }

  const loadingWebFonts = loadWebFonts(settings, catalog, files);
  const [fonts] = await Promise.all([files.findEach(bitmapFontsIn(settings.json), find), loadingWebFonts]);
  return fonts;
}

function foldersFor({ url }: FoundSettings, folder: string | undefined, { base }: Catalog): string[] {
  if (folder) return [folderUrl(withQueryOf(base, folder))];
  const near = ['', 'fonts/', '../fonts/'].map((path) => siblingUrl(base, path));
  return [...new Set(url && !isOpaque(url) ? [...near, siblingUrl(url, '')] : near)];
}

/** Gives the page those of a manifest's web fonts that the texts name, for as long as the project lasts. */
async function loadWebFonts({ json }: FoundSettings, catalog: Catalog, files: ProjectFiles): Promise<void> {
  const listed = catalog.assets(WEB_FONT);
  const families = new Set(checkedEntries(json).flatMap(({ entry }) => familiesOf(entry)));

  async function add(family: string, url: string): Promise<void> {
    const file = await files.file(url);
    const face = await new FontFace(family, file.bytes).load().catch((cause: unknown) => {
      throw file.error('bad-settings', 'is not a font that a browser reads. Save it as WOFF2.', cause);
    });
    document.fonts.add(face);
    files.scope.defer(() => document.fonts.delete(face));
  }

  await files.findEach([...families], async (family) => {
    const isNamed = (alias: string) => fontKey(bareName(alias).replace(/-regular$/i, '')) === fontKey(family);
    const font = listed.find(({ aliases }) => aliases.some(isNamed));
    if (font) await firstUsable(font.urls, (url) => add(family, url));
  });
}
