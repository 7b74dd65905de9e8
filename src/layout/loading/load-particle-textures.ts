import type { DisplayPort, Texture } from '../../ports/display.js';
import { particleTextureNames } from '../particles/texture-names.js';
import { loadImage } from '../../loading/load-image.js';
import { unlessMissing } from '../../loading/missing-files.js';
import { bareName, isOpaque, isWholeUrl, siblingUrl, withoutQuery } from '../../loading/urls.js';
import { lazy } from '../../shared/lazy.js';
import { IMAGE, listedUnder, type Catalog } from './catalog.js';
import type { FoundSettings } from './load-settings.js';
import { firstUsable, type ProjectFiles } from './project-files.js';
import { resolutionOf } from './file-preference.js';

const loadSheetCode = lazy('sprite sheets', () => import('../../sprite/load-sheet.js'));

/** An entry of an engine's asset cache: one texture, or a sheet's textures by name. */
export type ParticleAsset = Texture | { textures: Record<string, Texture> };

type AssetMaker = (display: DisplayPort) => ParticleAsset;

const SHEET = /\.json$/i;
/** TexturePacker's sheets, as AssetPack names them. Only these are searched for a frame. */
const PACKED_SHEET = /\.(png|webp|avif|jpe?g)\.json$/i;

async function loadFrames(url: string, files: ProjectFiles) {
  const { loadSheet } = await loadSheetCode.load();
  const frames = (await files.hold((options) => loadSheet(url, options))).cut();
  const names = frames.frames.map(({ name }) => name);
  const textureAt = (display: DisplayPort, index: number) => {
    const textures = frames.texturesFor(display);
    files.scope.defer(() => textures.release());
    return textures.value.at(index);
  };
  return { names, textureAt };
}

async function loadAsset(url: string, files: ProjectFiles): Promise<AssetMaker> {
  if (!SHEET.test(withoutQuery(url))) {
    const image = await files.hold((options) => loadImage(url, options));
    const resolution = isOpaque(url) ? 1 : resolutionOf(url);
    return (display) => image.textureFor(display, { mipmaps: true, resolution });
  }
  const { names, textureAt } = await loadFrames(url, files);
  return (display) => ({
    textures: Object.fromEntries(names.map((name, index) => [name, textureAt(display, index)])),
  });
}

async function findFrame(
  alias: string,
  catalog: Catalog,
  files: ProjectFiles,
): Promise<AssetMaker | undefined> {
  for (const { urls } of catalog.assets(PACKED_SHEET)) {
    const sheet = await files.orReport(firstUsable(urls, (url) => loadFrames(url, files)));
    const index = sheet?.names.findIndex((name) => name === alias || bareName(name) === alias) ?? -1;
    if (sheet && index >= 0) return (display) => sheet.textureAt(display, index);
  }
  return undefined;
}

/** With no manifest to ask, an alias is a path from the settings, the skeletons, or the folder above either. */
function guessesFor(alias: string, bases: string[]): string[] {
  if (isWholeUrl(alias)) return [alias];
  const names = IMAGE.test(alias) || SHEET.test(alias) ? [alias] : [`${alias}.png`, `${alias}.webp`];
  const urls = names.flatMap((name) =>
    ['', '../', '../particles/'].flatMap((folder) => bases.map((base) => siblingUrl(base, folder + name))),
  );
  return [...new Set(urls)];
}

/** Loads the textures that some particle settings name. The layout warns of any that is not found. */
export async function loadParticleTextures(
  { json, url }: FoundSettings,
  catalog: Catalog,
  files: ProjectFiles,
): Promise<Map<string, AssetMaker>> {
  const bases = url && !isOpaque(url) ? [url, catalog.base] : [catalog.base];

  async function find(alias: string): Promise<AssetMaker | undefined> {
    const listed = [IMAGE, SHEET]
      .map((kind) => listedUnder(catalog, alias, kind))
      .find(({ length }) => length);
    if (listed) return firstUsable(listed, (each) => loadAsset(each, files));
    let asset = await findFrame(alias, catalog, files);
    for (const guess of guessesFor(alias, bases)) asset ??= await unlessMissing(loadAsset(guess, files));
    return asset;
  }

  return files.findEach(particleTextureNames(json), find);
}
