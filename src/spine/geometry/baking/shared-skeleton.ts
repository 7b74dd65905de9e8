import type { Core } from '../../core.js';
import type { Recolor } from '../../pose/skeleton-display.js';
import type * as spine from '../../spine-ts.js';
import { SkeletonGeometry } from '../skeleton-geometry.js';
import { prefetch } from './prefetch.js';

const PHYSICS_NONE = 0;

/**
 * Gives the triangles of one animation in one skin at any time. One skeleton that a whole crowd reuses stays in the
 * CPU cache, which hundreds of separate skeletons would not.
 */
export class SharedSkeleton {
  readonly animation: spine.Animation;
  readonly #core: Core;
  readonly #skeleton: spine.Skeleton;
  readonly #geometry: SkeletonGeometry;
  #builtTime = NaN;

  constructor(core: Core, like: spine.Skeleton, animation: spine.Animation) {
    this.animation = animation;
    this.#core = core;
    this.#skeleton = new core.classes.Skeleton(like.data);
    this.#skeleton.setSkin(like.skin);
    core.dialect.slotsToSetup(this.#skeleton);
    this.#geometry = new SkeletonGeometry(core, this.#skeleton);
  }

  /** The work of one pose, apart from its vertices. The cores look through a timeline's keys one by one. */
  get poseWork(): number {
    const { bones, slots } = this.#skeleton;
    const start = bones.length + slots.length;
    return this.animation.timelines.reduce((work, { frames }) => work + 1 + frames.length / 100, start);
  }

  /** The result is valid until the next call. */
  at(time: number, recolors?: ReadonlySet<Recolor>): SkeletonGeometry {
    const geometry = this.#geometry;
    // A filter asks for the bounds, and then the painter for the same triangles.
    if (time !== this.#builtTime) {
      this.posedAt(time);
      geometry.build();
    }
    this.#builtTime = recolors?.size ? NaN : time;
    if (recolors?.size) for (const recolor of recolors) recolor(geometry.runs);
    return geometry;
  }

  /** The skeleton keeps this pose until the next call. */
  posedAt(time: number): spine.Skeleton {
    const { dialect } = this.#core;
    const skeleton = this.#skeleton;
    prefetch(dialect, skeleton);
    for (const timeline of this.animation.timelines)
      dialect.applyTimeline(timeline, skeleton, time, time, null);
    skeleton.updateWorldTransform(PHYSICS_NONE);
    this.#builtTime = NaN;
    return skeleton;
  }
}
