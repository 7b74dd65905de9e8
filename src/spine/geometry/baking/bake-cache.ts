import { cached } from '../../../shared/memo.js';
import type { Core } from '../../core.js';
import type * as spine from '../../spine-ts.js';
import { AnimationBake, MAX_VERTICES } from './bake.js';
import { SharedSkeleton } from './shared-skeleton.js';
import { sample, type Job, type Sample } from './samples.js';

/** For all the bakes of a page together. The GPU holds as much again. */
const BUDGET_BYTES = 64 * 1024 * 1024;

/** The bakes that count against the budget, least recently used first. */
const kept = new Set<SharedBake>();

function makeRoom(bytes: number): boolean {
  let free = [...kept].reduce((left, shared) => left - shared.bytes, BUDGET_BYTES);
  for (const shared of kept) {
    if (free >= bytes) break;
    if (shared.users) continue;
    free += shared.bytes;
    shared.discard();
  }
  return free >= bytes;
}

/** One animation in one skin, shared by all the skeletons that play it. They are posed live until the bake is done. */
export class SharedBake {
  /** The number of skeletons that play the animation now. */
  users = 0;
  bake: AnimationBake | undefined;
  readonly skeleton: SharedSkeleton;
  #job: Job<Sample[] | undefined> | undefined;
  #credit = 0;
  /** Whether sampling has ended. If there is still no `bake`, the animation cannot be baked. */
  #isOver = false;

  constructor(skeleton: SharedSkeleton) {
    this.skeleton = skeleton;
  }

  get bytes(): number {
    return this.bake?.frames.byteLength ?? 0;
  }

  take(): void {
    this.users++;
    if (kept.delete(this)) kept.add(this);
  }

  /** Does one user's share of the work that all of them may do in a frame. */
  work(workPerFrame: number): void {
    if (this.#isOver) return;
    const job = (this.#job ??= sample(this.skeleton, MAX_VERTICES));
    for (this.#credit += workPerFrame / this.users; this.#credit > 0;) {
      const step = job.next();
      if (step.done) return this.#finish(step.value);
      this.#credit -= step.value;
    }
  }

  discard(): void {
    kept.delete(this);
    for (const unload of this.bake?.unloaders ?? []) unload();
    this.bake = this.#job = undefined;
    this.#isOver = false;
  }

  #finish(samples: Sample[] | undefined): void {
    const bake = samples && AnimationBake.of(samples);
    this.#isOver = true;
    this.#job = undefined;
    if (!bake || !makeRoom(bake.frames.byteLength)) return;
    this.bake = bake;
    kept.add(this);
  }
}

const caches = new WeakMap<spine.SkeletonData, BakeCache>();

/** The bakes of one export. They last while any of its skeletons holds the cache, and the budget allows. */
export class BakeCache {
  /** By animation, then by skin. */
  readonly #bakes = new Map<spine.Animation, Map<string, SharedBake>>();
  #holders = 0;

  static hold(data: spine.SkeletonData): BakeCache {
    const cache = cached(caches, data, () => new BakeCache());
    cache.#holders++;
    return cache;
  }

  release(): void {
    if (--this.#holders) return;
    for (const bySkin of this.#bakes.values()) for (const shared of bySkin.values()) shared.discard();
    this.#bakes.clear();
  }

  get(core: Core, like: spine.Skeleton, animation: spine.Animation): SharedBake {
    const bySkin = cached(this.#bakes, animation, () => new Map());
    return cached(
      bySkin,
      like.skin?.name ?? '',
      () => new SharedBake(new SharedSkeleton(core, like, animation)),
    );
  }
}
