import type { AssetsPort } from '../../ports/index.js';

/** Finds an alias in one of a game's own caches. */
export type AssetLookup = (alias: string) => unknown;

/** An engine's own registry, between the caches that are read before it and those read after it. */
export function createAssets(
  before: readonly AssetLookup[] = [],
  after: readonly AssetLookup[] = [],
): AssetsPort {
  const registry = new Map<string, unknown>();
  const lookups = [...before, (alias: string) => registry.get(alias), ...after];

  function get(alias: string): unknown {
    for (const lookup of lookups) {
      const found = lookup(alias);
      if (found != null) return found;
    }
    return undefined;
  }

  return {
    get,
    has: (alias) => get(alias) !== undefined,
    set: (alias, value) => void registry.set(alias, value),
    delete: (alias) => void registry.delete(alias),
  };
}
