import type { DisplayPort, Texture } from '../../ports/display.js';
import { loadChunk } from '../../shared/errors.js';
import { particleTextureNames } from '../particles/texture-names.js';
import { loadImage } from '../../loading/load-image.js';
import { unlessMissing } from '../../loading/misses.js';
import { isOpaque, siblingUrl } from '../../loading/urls.js';
import { IMAGE, bareName, type Catalog } from './catalog.js';
import type { FoundSettings } from './load-settings.js';
import { firstUsable, type ProjectFiles } from './project-files.js';
import { resolutionOf } from './file-preference.js';

/** What an engine's asset cache holds under an alias: a texture, or a sheet's by name. */
export type ParticleAsset = Texture | { textures: Record<string, Texture> };

type Art = (display: DisplayPort) => ParticleAsset;

const SHEET = /\.json$/i;
/** TexturePacker's sheets, as AssetPack names them. Only these are searched for a frame. */
const PACKED_SHEET = /\.(png|webp|avif|jpe?g)\.json$/i;

async function loadPicture(url: string, load: ProjectFiles): Promise<Art> {
  const image = await load.hold((options) => loadImage(url, options));
  const resolution = isOpaque(url) ? 1 : resolutionOf(url);
  return (display) => image.textureFor(display, { mipmaps: true, resolution });
}

async function loadFrames(url: string, load: ProjectFiles) {
  const { loadSheet } = await loadChunk('sprite sheets', import('../../sprite/load-sheet.js'));
  const frames = (await load.hold((options) => loadSheet(url, options))).cut();
  const names = frames.frames.map(({ name }) => name);
  const textureAt = (display: DisplayPort, index: number) => {
    const textures = frames.texturesFor(display);
    load.scope.defer(() => textures.release());
    return textures.value.at(index);
  };
  return { names, textureAt };
}

async function loadArt(url: string, load: ProjectFiles): Promise<Art> {
  if (!SHEET.test(url.replace(/\?.*/, ''))) return loadPicture(url, load);
  const { names, textureAt } = await loadFrames(url, load);
  return (display) => ({
    textures: Object.fromEntries(names.map((name, index) => [name, textureAt(display, index)])),
  });
}

async function findFrame(alias: string, catalog: Catalog, load: ProjectFiles): Promise<Art | undefined> {
  for (const { urls } of catalog.assets(PACKED_SHEET)) {
    const sheet = await load.orReport(firstUsable(urls, (url) => loadFrames(url, load)));
    const index = sheet?.names.findIndex((name) => name === alias || bareName(name) === alias) ?? -1;
    if (sheet && index >= 0) return (display) => sheet.textureAt(display, index);
  }
  return undefined;
}

/** With no manifest to ask, an alias is a path from the settings, the skeletons, or the folder above either. */
function guessesFor(alias: string, bases: string[]): string[] {
  if (/^(https?:\/\/|data:|blob:)/.test(alias)) return [alias];
  const names = IMAGE.test(alias) || SHEET.test(alias) ? [alias] : [`${alias}.png`, `${alias}.webp`];
  const urls = names.flatMap((name) =>
    ['', '../', '../particles/'].flatMap((folder) => bases.map((base) => siblingUrl(base, folder + name))),
  );
  return [...new Set(urls)];
}

/** Loads the textures that some particle settings name. One that is nowhere is the layout's to warn of. */
export async function loadParticleArt(
  { json, url }: FoundSettings,
  catalog: Catalog,
  load: ProjectFiles,
): Promise<Map<string, Art>> {
  const bases = url && !isOpaque(url) ? [url, catalog.base] : [catalog.base];

  async function find(alias: string): Promise<Art | undefined> {
    const listed = [IMAGE, SHEET].map((kind) => catalog.asset(alias, kind)).find(({ length }) => length);
    if (listed) return firstUsable(listed, (each) => loadArt(each, load));
    let art = await findFrame(alias, catalog, load);
    for (const guess of guessesFor(alias, bases)) art ??= await unlessMissing(loadArt(guess, load));
    return art;
  }

  const found = await Promise.all(
    particleTextureNames(json).map(async (alias) => [alias, await load.orReport(find(alias))] as const),
  );
  return new Map(found.flatMap(([alias, art]) => (art ? [[alias, art]] : [])));
}
