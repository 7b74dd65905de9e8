import { assetsOf, type Manifest, type ManifestAsset } from '../../loading/manifest.js';

/** In the order that a folder is searched: the formats that every browser decodes come first. */
export const AUDIO_EXTENSIONS = ['mp3', 'wav', 'ogg', 'm4a', 'webm'];

const AUDIO_FILE = /\.(mp3|mpeg|wav|og[ga]|opus|m4a|aac|web[ma]|flac|caf)(?=$|\?)|^data:audio/i;

export const withoutExtension = (path: string) => path.replace(AUDIO_FILE, '');

/**
 * The audio in a manifest, with the extensions taken off its aliases. Anything else is passed over, so a
 * sound may share its name with a font.
 */
export function listedSounds(manifest: object): ManifestAsset[] {
  return assetsOf(manifest as Manifest)
    .map(({ bundle, aliases, sources }) => ({
      bundle,
      aliases: aliases.map(withoutExtension),
      sources: sources.filter((path) => AUDIO_FILE.test(path)),
    }))
    .filter(({ sources }) => sources.length);
}
