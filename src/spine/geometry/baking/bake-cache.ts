import { cached } from '../../../shared/memo.js';
import type { Core } from '../../core.js';
import type * as spine from '../../spine-ts.js';
import { AnimationBake, MAX_VERTICES } from './bake.js';
import { sample } from './samples.js';

/** For all the bakes of a page together. The GPU holds as much again. */
const BUDGET_BYTES = 64 * 1024 * 1024;

/** With what discards each, the least recently taken first. */
const kept = new Map<AnimationBake, () => void>();

function makeRoom(bytes: number): boolean {
  let free = [...kept.keys()].reduce((left, bake) => left - bake.frames.byteLength, BUDGET_BYTES);
  for (const [bake, discard] of kept) {
    if (free >= bytes) break;
    if (bake.users) continue;
    free += bake.frames.byteLength;
    discard();
  }
  return free >= bytes;
}

const caches = new WeakMap<spine.SkeletonData, BakeCache>();

/** The bakes of one export. They last while any of its skeletons holds the cache, and the budget allows. */
export class BakeCache {
  /** By animation, then by skin. `undefined` stands for one that cannot be baked. */
  readonly #bakes = new Map<spine.Animation, Map<string, AnimationBake | undefined>>();
  #holders = 0;

  static hold(data: spine.SkeletonData): BakeCache {
    const cache = cached(caches, data, () => new BakeCache());
    cache.#holders++;
    return cache;
  }

  release(): void {
    if (--this.#holders) return;
    for (const bySkin of this.#bakes.values())
      for (const bake of bySkin.values()) if (bake) kept.get(bake)?.();
    this.#bakes.clear();
  }

  /** The bake of an animation in a skeleton's skin, or nothing if it has to play live. */
  get(core: Core, skeleton: spine.Skeleton, animation: spine.Animation): AnimationBake | undefined {
    const bySkin = cached(this.#bakes, animation, () => new Map());
    const skin = skeleton.skin?.name ?? '';
    const bake = cached(bySkin, skin, () => {
      const samples = sample(core, skeleton, animation, MAX_VERTICES);
      const made = samples && AnimationBake.of(samples);
      return made && makeRoom(made.frames.byteLength) ? made : undefined;
    });
    if (!bake) return undefined;
    kept.delete(bake);
    kept.set(bake, () => {
      kept.delete(bake);
      bySkin.delete(skin);
      for (const unload of bake.unloaders) unload();
    });
    return bake;
  }
}
