/** In the order that a folder is searched: the formats that every browser decodes come first. */
export const AUDIO_EXTENSIONS = ['mp3', 'wav', 'ogg', 'm4a', 'webm'];

const AUDIO_FILE = /\.(mp3|mpeg|wav|og[ga]|opus|m4a|aac|web[ma]|flac|caf)(?=$|\?)|^data:audio/i;

export interface ListedSound {
  bundle: unknown;
  /** Without their extensions. */
  aliases: string[];
  /** One sound in several formats. */
  paths: string[];
}

export const withoutExtension = (path: string) => path.replace(AUDIO_FILE, '');

const listOf = (value: unknown) => [value ?? []].flat() as Record<string, unknown>[];
const strings = (values: unknown[]) => values.filter((value) => typeof value === 'string');

/** Pixi's shorthand: `win.{mp3,ogg}`. */
function expand(path: string): string[] {
  const [braces, choices] = /\{([^{}]*)\}/.exec(path) ?? [];
  return braces && choices ? choices.split(',').map((choice) => path.replace(braces, choice)) : [path];
}

/** The audio in a manifest. Anything else is passed over, so a sound may share its name with a font. */
export function listedSounds(manifest: { bundles?: unknown } | undefined): ListedSound[] {
  return listOf(manifest?.bundles).flatMap((bundle) =>
    listOf(bundle?.assets).flatMap((asset) => {
      const sources = listOf(asset?.src ?? asset?.srcs).map((source) => source?.src ?? source);
      const paths = strings(sources)
        .flatMap(expand)
        .filter((path) => AUDIO_FILE.test(path));
      const aliases = strings(listOf(asset?.alias ?? asset?.name)).map(withoutExtension);
      return paths.length ? [{ bundle: bundle.name, aliases, paths }] : [];
    }),
  );
}
