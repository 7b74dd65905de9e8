import type { AssetsPort } from '../../ports/index.js';
import { createAssets } from '../shared/assets.js';
import type { LegacyLoader, LegacyMajor, LegacyPixi, LegacyResource } from './namespace.js';

/**
 * Reads the game's loaders, then what was `set`, then Pixi 7's `Assets`, then the texture cache. A loader's
 * resource is given as its sprite sheet, its texture or its data; a skeleton that pixi-spine has parsed, as
 * `{ spineData, data }`.
 */
export type LegacyAssetsPort = AssetsPort;

const own = <Value>(record: Readonly<Record<string, Value>>, key: string) =>
  Object.hasOwn(record, key) ? record[key] : undefined;

function assetOf(resource: LegacyResource | undefined): unknown {
  if (!resource || resource.error) return undefined;
  const { spineData, spritesheet, texture, data, extension, xhr } = resource;
  // The loader takes every .fnt for XML.
  if (extension === 'fnt' && xhr) return xhr.responseText;
  return spineData ? { spineData, data } : (spritesheet ?? texture ?? data);
}

/** pixi-spine, and many a game, loads a file under a name of its own. This finds it by the end of its URL. */
function resourceAt({ resources }: LegacyLoader, path: string): LegacyResource | undefined {
  const urlOf = ({ url = '' }: LegacyResource) => `/${url.replace(/\?.*/, '')}`;
  const found = Object.values(resources).filter((resource) => urlOf(resource).endsWith(`/${path}`));
  return new Set(found.map(urlOf)).size === 1 ? found[0] : undefined;
}

function sharedLoader(PIXI: LegacyPixi, major: LegacyMajor): LegacyLoader | undefined {
  if (major === 7) return undefined;
  return major === 4 ? PIXI.loader : PIXI.Loader?.shared;
}

export function createLegacyAssets(
  PIXI: LegacyPixi,
  major: LegacyMajor,
  gameLoaders: readonly LegacyLoader[] = [],
): LegacyAssetsPort {
  const loaders = [sharedLoader(PIXI, major) ?? [], gameLoaders].flat();
  const byName = loaders.map((loader) => (alias: string) => assetOf(own(loader.resources, alias)));
  return createAssets(byName, [
    (alias) => (PIXI.Assets?.cache.has(alias) ? PIXI.Assets.cache.get(alias) : undefined),
    (alias) => own(PIXI.utils.TextureCache, alias),
    ...loaders.map((loader) => (alias: string) => assetOf(resourceAt(loader, alias))),
  ]);
}
