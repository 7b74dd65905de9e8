import type { Entry } from './folder.js';
import { isSameFamily, ranked, stemOf } from './paths.js';

export type SceneKind = 'layout' | 'skeleton' | 'sheet';

/** What one element shows. `path` is the file for its `src`. */
export interface Scene {
  kind: SceneKind;
  path: string;
  /** For a manifest, the id of its entry skeleton. */
  root?: string;
}

/** The slots that make a skeleton the root of a layout. */
export const LAYOUT_SLOT = /^(spine|text|particles|button)_/;

/** The scenes among some files: layouts, then skeletons, then sheets, and of each kind the likeliest first. */
export function scenesAmong(unsorted: readonly Entry[]): Scene[] {
  const entries = ranked(unsorted, (entry) => [
    entry.path.split('/').length,
    /-ess\./i.test(entry.path),
    entry.kind === 'skeleton' && entry.binary,
    /@[\d.]+x/.test(entry.path),
  ]);
  const skeletons = entries.filter((entry) => entry.kind === 'skeleton');
  const nested = new Set(skeletons.flatMap(({ nests }) => nests));
  const roots = skeletons.filter(
    ({ path, slots }) =>
      stemOf(path) === 'root' || (slots.some((slot) => LAYOUT_SLOT.test(slot)) && !nested.has(stemOf(path))),
  );
  const ids = roots.map(({ path }) => stemOf(path));
  const root = ids.length === 1 ? ids[0] : undefined;

  // An atlas that no skeleton uses is a sheet of libGDX.
  const wanted = new Set(skeletons.flatMap(({ regions }) => regions));
  const isSheet = (entry: Entry) =>
    entry.kind === 'atlas'
      ? !entry.regions.some((name) => wanted.has(name)) &&
        !skeletons.some(({ path }) => isSameFamily(path, entry.path))
      : entry.kind === 'sheet';

  const as = (kind: SceneKind, some: readonly Entry[]) => some.map(({ path }) => ({ kind, path }));
  const manifests = entries.filter(({ kind }) => kind === 'manifest');
  return [
    ...as('layout', manifests).map((scene) => ({ ...scene, root })),
    ...as('layout', roots),
    ...as('skeleton', skeletons),
    ...as('sheet', entries.filter(isSheet)),
  ];
}
