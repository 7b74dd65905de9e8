import type { BakedPose } from '../../../ports/index.js';
import type { Core } from '../../core.js';
import type * as spine from '../../spine-ts.js';
import { BakeCache } from './bake-cache.js';
import type { AnimationBake } from './bake.js';

/** Which bake one skeleton shows, and where in it. */
export class BakedPlayhead {
  bake: AnimationBake | undefined;

  readonly #core: Core;
  readonly #skeleton: spine.Skeleton;
  readonly #cache: BakeCache;
  #animation: spine.Animation | undefined;
  #skin: spine.Skin | null = null;
  /** Seconds into the animation, as of the rig's last step. */
  #time = 0;
  /** The frame that was last drawn. */
  #frame = 0;

  constructor(core: Core, skeleton: spine.Skeleton) {
    this.#core = core;
    this.#skeleton = skeleton;
    this.#cache = BakeCache.hold(skeleton.data);
  }

  get pose(): BakedPose | undefined {
    return this.bake && (this as BakedPose);
  }

  position(): number {
    const bake = this.bake as AnimationBake;
    const time = this.#time;
    this.#frame = bake.frameAt(time, this.#frame);
    return this.#frame + bake.progress(this.#frame, time);
  }

  /** Goes to where a track entry is, and says whether that is baked. With none, it lets go of its bake. */
  follow(entry: spine.TrackEntry | undefined): boolean {
    const { skin } = this.#skeleton;
    if (entry?.animation !== this.#animation || skin !== this.#skin) {
      if (this.bake) this.bake.users--;
      this.#animation = entry?.animation;
      this.#skin = skin;
      this.bake = entry && this.#cache.get(this.#core, this.#skeleton, entry.animation);
      if (this.bake) this.bake.users++;
    }
    if (entry) this.#time = entry.getAnimationTime();
    return this.bake !== undefined;
  }

  destroy(): void {
    this.follow(undefined);
    this.#cache.release();
  }
}
