import { isRecord } from '../shared/is-record.js';

/** A Pixi or AssetPack manifest. */
export interface Manifest {
  bundles: readonly { name?: string; assets: readonly ManifestEntry[] | Readonly<Record<string, unknown>> }[];
}

type ManifestSource = string | { src?: string };

export interface ManifestEntry {
  alias?: string | readonly string[];
  src?: ManifestSource | readonly ManifestSource[];
  /** `alias` and `src`, before Pixi 7.3. */
  name?: string | readonly string[];
  srcs?: ManifestSource | readonly ManifestSource[];
  /** Whatever else Pixi's loader takes. */
  [option: string]: unknown;
}

/** A manifest's entry in one form, whichever it was written in. */
export interface ManifestAsset {
  bundle: string;
  aliases: string[];
  /** One path for each format and resolution. */
  sources: string[];
}

export function isManifest(json: unknown): json is Manifest {
  return isRecord(json) && Array.isArray(json.bundles);
}

const listOf = (value: unknown): unknown[] => [value].flat();

function pathsOf(value: unknown): string[] {
  return listOf(value)
    .map((item) => (isRecord(item) ? item.src : item))
    .filter((path) => typeof path === 'string')
    .map((path) => path.trim().replaceAll('\\', '/').replace(/^\.\//, ''))
    .filter(Boolean);
}

/** No real pattern has more groups, and each one multiplies the paths. */
const MAX_PATTERN_GROUPS = 3;
const MAX_PATTERN_CHOICES = 8;

/** Pixi's patterns: `hero@{1,2}x.{png,webp}` is four files. */
function expand(pattern: string, groups = MAX_PATTERN_GROUPS): string[] {
  const [group, choices] = /\{([^{}]*,[^{}]*)\}/.exec(pattern) ?? [];
  if (!group || !choices || !groups) return [pattern];
  const paths = choices
    .split(',', MAX_PATTERN_CHOICES)
    .map((one) => pattern.replace(group, () => one.trim()));
  return paths.flatMap((path) => expand(path, groups - 1));
}

/** Every asset of every bundle. Entries that name no file are left out. */
export function assetsOf(manifest: Manifest): ManifestAsset[] {
  return (isManifest(manifest) ? listOf(manifest.bundles) : [])
    .filter(isRecord)
    .flatMap(({ name, assets }) => {
      const entries = isRecord(assets)
        ? Object.entries(assets).map(([alias, src]) => ({ alias, src }))
        : listOf(assets);
      return entries.flatMap((entry) => {
        const fields = isRecord(entry) ? entry : { src: entry };
        // Before Pixi 7.3 these were `name` and `srcs`.
        const sources = pathsOf(fields.src ?? fields.srcs).flatMap((pattern) => expand(pattern));
        const named = pathsOf(fields.alias ?? fields.name);
        const aliases = named.length ? named : sources;
        return aliases.length ? [{ bundle: typeof name === 'string' ? name : '', aliases, sources }] : [];
      });
    });
}
