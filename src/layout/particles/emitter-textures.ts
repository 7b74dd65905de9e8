import type { Texture } from '../../ports/index.js';
import { bareName } from '../../loading/urls.js';
import { isRecord } from '../../shared/is-record.js';
import type { ParticleEntry } from './settings.js';
import { mapTextureNames } from './texture-names.js';

type FindAsset = (alias: string) => unknown;

/** The one texture under an alias, or each frame of the sprite sheet there, by name. */
function texturesAt(assets: FindAsset, alias: string): [string, Texture][] {
  const asset = assets(alias);
  if (!isRecord(asset)) return [];
  if (isRecord(asset.textures)) return Object.entries(asset.textures as Record<string, Texture>);
  return typeof asset.width === 'number' ? [[alias, asset as unknown as Texture]] : [];
}

/**
 * Finds an entry's textures. The editors leave their own file names in a config, so a name that is no
 * alias takes the listed texture of that file name, and failing that all the listed ones. The returned
 * `config` has textures in place of their names.
 */
export function findTextures(assets: FindAsset, entry: ParticleEntry) {
  const aliases = [entry.textures ?? []].flat();
  const listed = aliases.flatMap((alias) => texturesAt(assets, alias));
  const missing = aliases.filter((alias) => !texturesAt(assets, alias).length);
  const named: Texture[] = [];

  const config = mapTextureNames(entry.config, (name) => {
    const sameName = listed.filter(([alias]) => bareName(alias) === bareName(name));
    const choices = [texturesAt(assets, name), sameName, listed];
    const found = choices.find(({ length }) => length)?.map(([, texture]) => texture) ?? [];
    if (!found.length && !aliases.length) missing.push(name);
    named.push(...found);
    return found;
  });
  return { textures: listed.length ? listed.map(([, texture]) => texture) : named, config, missing };
}
