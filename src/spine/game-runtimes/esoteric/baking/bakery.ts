import type * as spine from '../../../spine-ts.js';
import type { Mesher } from '../mesh/skeleton-mesh.js';
import { Bake, MAX_TEXELS } from './bake.js';
import { sample } from './samples.js';

/** For all the bakes of a page together. The GPU holds as much again. */
const BUDGET_BYTES = 64 * 1024 * 1024;

/** By animation, then by skin. `undefined` stands for one that cannot be baked. */
const shelves = new WeakMap<spine.Animation, Map<string, Bake | undefined>>();
/** With what discards each, the least recently taken first. */
const kept = new Map<Bake, () => void>();

function makeRoom(bytes: number): boolean {
  let free = [...kept.keys()].reduce((left, bake) => left - bake.texels.byteLength, BUDGET_BYTES);
  for (const [bake, discard] of kept) {
    if (free >= bytes) break;
    if (bake.users) continue;
    free += bake.texels.byteLength;
    discard();
  }
  return free >= bytes;
}

function keep(bake: Bake, forget: () => void): void {
  const discard = () => {
    for (const { source } of bake.pages) source?.off('destroy', discard);
    kept.delete(bake);
    bake.unload?.();
    forget();
  };
  // An export's pages are destroyed when its last user lets go of it.
  for (const { source } of bake.pages) source.on('destroy', discard);
  kept.set(bake, discard);
}

/** The shared bake of an animation in a skeleton's skin, or nothing if it has to play live. */
export function bakeOf(
  mesher: Mesher,
  skeleton: spine.Skeleton,
  animation: spine.Animation,
): Bake | undefined {
  const shelf = shelves.get(animation) ?? new Map<string, Bake | undefined>();
  const skin = skeleton.skin?.name ?? '';
  if (!shelf.has(skin)) {
    const samples = sample(mesher, skeleton, animation, MAX_TEXELS);
    const bake = samples && Bake.of(samples);
    const fits = bake && makeRoom(bake.texels.byteLength);
    shelves.set(animation, shelf.set(skin, fits ? bake : undefined));
    if (fits) keep(bake, () => shelf.delete(skin));
  }
  const bake = shelf.get(skin);
  const discard = bake && kept.get(bake);
  if (bake && discard && kept.delete(bake)) kept.set(bake, discard);
  return bake;
}
