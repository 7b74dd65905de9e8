import type * as spine from '../../../spine-ts.js';
import type { Mesher } from '../mesh/skeleton-mesh.js';
import type { Bake } from './bake.js';
import { bakeOf } from './bakery.js';

/** Which bake one skeleton shows, and where in it. */
export class Playhead {
  bake: Bake | undefined;
  /** Seconds into the animation, as of the rig's last step. */
  time = 0;
  /** As in a `Glide`. */
  ahead = 0;
  room = 0;
  /** The frame that was last drawn. */
  frame = 0;

  readonly #mesher: Mesher;
  readonly #skeleton: spine.Skeleton;
  #animation: spine.Animation | undefined;
  #skin: spine.Skin | null = null;

  constructor(mesher: Mesher, skeleton: spine.Skeleton) {
    this.#mesher = mesher;
    this.#skeleton = skeleton;
  }

  /** Goes to where a track entry is. With none, it lets go of its bake. */
  follow(entry: spine.TrackEntry | undefined): void {
    const { skin } = this.#skeleton;
    if (entry?.animation !== this.#animation || skin !== this.#skin) {
      if (this.bake) this.bake.users--;
      this.#animation = entry?.animation;
      this.#skin = skin;
      this.bake = entry && bakeOf(this.#mesher, this.#skeleton, entry.animation);
      if (this.bake) this.bake.users++;
    }
    if (entry) this.time = entry.getAnimationTime();
  }
}
