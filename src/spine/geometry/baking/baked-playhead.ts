import type { BakedPose, Matrix } from '../../../ports/index.js';
import { CROWD } from '../../../shared/crowd.js';
import type { Core } from '../../core.js';
import type * as spine from '../../spine-ts.js';
import { BakeCache, type SharedBake } from './bake-cache.js';
import type { AnimationBake } from './bake.js';

/** The work on one bake in a frame: a few milliseconds, or where it was asked for, enough for most animations. */
const WORK_PER_FRAME = { automatic: 25_000, forced: 1_000_000 };
/** Unless it was asked for, a bake moves no vertex by this many device pixels. */
const MAX_PIXEL_ERROR = 0.5;

/** Which bake one skeleton shows, and where in it. */
export class BakedPlayhead {
  /** Set while the skeleton's present moment is in it. */
  bake: AnimationBake | undefined;
  position = 0;
  isForced = false;

  readonly #core: Core;
  readonly #skeleton: spine.Skeleton;
  readonly #cache: BakeCache;
  #shared: SharedBake | undefined;
  #animation: spine.Animation | undefined;
  #skin: spine.Skin | null = null;
  #frame = 0;
  /** The present frame's, in the skeleton's units. */
  #error = 0;
  /** Device pixels to a unit, as last drawn. */
  #scale = 0;

  constructor(core: Core, skeleton: spine.Skeleton) {
    this.#core = core;
    this.#skeleton = skeleton;
    this.#cache = BakeCache.hold(skeleton.data);
  }

  /** Nothing, where a transform to device pixels would let the difference show. */
  poseUnder({ a, b, c, d }: Matrix): BakedPose | undefined {
    this.#scale = Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    return this.bake && this.#isCloseEnough ? (this as BakedPose) : undefined;
  }

  /** Goes to where a track entry is, and says whether that is baked. With none, it lets go of its bake. */
  follow(entry: spine.TrackEntry | undefined, isForced = false): boolean {
    const { skin } = this.#skeleton;
    if (entry?.animation !== this.#animation || skin !== this.#skin) {
      if (this.#shared) this.#shared.users--;
      this.#animation = entry?.animation;
      this.#skin = skin;
      this.#shared = entry && this.#cache.get(entry.animation, skin);
      this.#shared?.take();
    }
    this.isForced = isForced;
    const shared = this.#shared;
    if (entry && shared && !shared.bake && (isForced || shared.users >= CROWD)) {
      const work = WORK_PER_FRAME[isForced ? 'forced' : 'automatic'];
      shared.work(this.#core, this.#skeleton, entry.animation, work);
    }
    const bake = (this.bake = shared?.bake);
    if (!entry || !bake) return false;

    const time = entry.getAnimationTime();
    const frame = (this.#frame = bake.frameAt(time, this.#frame));
    this.position = frame + bake.progress(frame, time);
    this.#error = bake.errors[frame] as number;
    return this.#isCloseEnough;
  }

  destroy(): void {
    this.follow(undefined);
    this.#cache.release();
  }

  /** The moment of a jump is played live, which alone knows on which side of it that is. */
  get #isCloseEnough(): boolean {
    return this.isForced ? this.#error < Infinity : this.#error * this.#scale < MAX_PIXEL_ERROR;
  }
}
