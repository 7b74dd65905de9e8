import type { BakedPose, Matrix, Run } from '../../../ports/index.js';
import { CROWD } from '../../../shared/crowd.js';
import type { Core } from '../../core.js';
import type { Recolor } from '../../pose/skeleton-display.js';
import type * as spine from '../../spine-ts.js';
import { BakeCache, type SharedBake } from './bake-cache.js';
import type { AnimationBake } from './bake.js';
import { prefetch } from './prefetch.js';

/** The work on one bake in a frame: a few milliseconds, or when baking is forced, enough to finish most animations. */
const WORK_PER_FRAME = { automatic: 25_000, forced: 1_000_000 };
/** Unless baking is forced, a bake is used only where every vertex is within this many device pixels of its true place. */
const MAX_PIXEL_ERROR = 0.5;

/** One skeleton's position in a shared animation, which is drawn from the bake or else by the shared skeleton. */
export class BakedPlayhead {
  /** Only a crowd overflows the processor's cache, so this is downloaded with the crowd's code. */
  static readonly prefetch = prefetch;

  /** The bake of the present animation, once there is one. */
  bake: AnimationBake | undefined;
  position = 0;
  isForced = false;

  readonly #core: Core;
  readonly #skeleton: spine.Skeleton;
  readonly #cache: BakeCache;
  #shared: SharedBake | undefined;
  #animation: spine.Animation | undefined;
  #skin: spine.Skin | null = null;
  #time = 0;
  #frame = 0;
  #canDrawBakes = true;

  constructor(core: Core, skeleton: spine.Skeleton) {
    this.#core = core;
    this.#skeleton = skeleton;
    this.#cache = BakeCache.hold(skeleton.data);
  }

  /** Returns `undefined` if the bake's error would be visible under this transform to device pixels. */
  poseUnder(matrix: Matrix | undefined): BakedPose | undefined {
    this.#canDrawBakes = matrix !== undefined;
    if (!matrix || !this.bake) return undefined;
    const { a, b, c, d } = matrix;
    const error = this.bake.errors[this.#frame] as number;
    const scale = Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    // The moment of a jump is never baked: only the keys tell on which side of it that is.
    const isCloseEnough = this.isForced ? error < Infinity : error * scale < MAX_PIXEL_ERROR;
    return isCloseEnough ? (this as BakedPose) : undefined;
  }

  /** The runs are valid until another skeleton calls this. */
  runs(recolors?: ReadonlySet<Recolor>): readonly Run[] | undefined {
    return this.#shared?.skeleton.at(this.#time, recolors).runs;
  }

  /** The shared skeleton in this skeleton's pose, until another skeleton asks for its own. */
  posed(): spine.Skeleton | undefined {
    return this.#shared?.skeleton.posedAt(this.#time);
  }

  /** Moves to a track entry's time. With `undefined`, releases the shared animation. `baked` is `Rig.baked`. */
  follow(entry: spine.TrackEntry | undefined, baked?: boolean): void {
    const { skin } = this.#skeleton;
    if (entry?.animation !== this.#animation || skin !== this.#skin) {
      if (this.#shared) this.#shared.users--;
      this.#animation = entry?.animation;
      this.#skin = skin;
      this.#shared = entry && this.#cache.get(this.#core, this.#skeleton, entry.animation);
      this.#shared?.take();
    }
    const shared = baked !== false && this.#canDrawBakes ? this.#shared : undefined;
    if (shared && !shared.bake && (baked || shared.users >= CROWD))
      shared.work(WORK_PER_FRAME[baked ? 'forced' : 'automatic']);
    const time = (this.#time = entry?.getAnimationTime() ?? 0);
    const bake = (this.bake = shared?.bake);
    if (!bake) return;
    this.isForced = baked === true;
    this.#frame = bake.frameAt(time, this.#frame);
    this.position = this.#frame + bake.progress(this.#frame, time);
  }

  destroy(): void {
    this.follow(undefined);
    this.#cache.release();
  }
}
