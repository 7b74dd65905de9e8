import type { Rect, SkeletonData, SpinePort } from '../ports/index.js';
import { cached } from '../shared/memo.js';
import { union } from '../shared/rects.js';

const SAMPLES_PER_SECOND = 30;
const MAX_SAMPLES = 60;

/** An axis that is scaled to 0 leaves a rounding error. */
export const hasArea = (box: Rect | undefined) => box !== undefined && Math.min(box.width, box.height) > 1e-3;

const measured = new WeakMap<SkeletonData, Map<string, SampledBounds>>();

/** The boxes that an export sweeps in some skins. Each is measured once, on a rig that nobody sees. */
export class SampledBounds {
  readonly #spine: SpinePort;
  readonly #data: SkeletonData;
  readonly #skins: readonly string[];
  readonly #boxes = new Map<string | undefined, Rect | undefined>();

  static of(spine: SpinePort, data: SkeletonData, skins: readonly string[]): SampledBounds {
    const bySkins = cached(measured, data, () => new Map());
    return cached(bySkins, JSON.stringify(skins), () => new SampledBounds(spine, data, skins));
  }

  private constructor(spine: SpinePort, data: SkeletonData, skins: readonly string[]) {
    this.#spine = spine;
    this.#data = data;
    this.#skins = skins;
  }

  /** Around the whole of an animation, or with none around the setup pose. */
  over(animation: string | undefined): Rect | undefined {
    if (!this.#boxes.has(animation)) this.#boxes.set(animation, this.#measure(animation));
    return this.#boxes.get(animation);
  }

  overAll(animations: Iterable<string | undefined>): Rect | undefined {
    return [...animations].map((name) => this.over(name)).reduce(union, undefined);
  }

  /** Whether anything of any size shows, in the setup pose or in one of some animations. */
  drawsIn(animations: Iterable<string>): boolean {
    return [undefined, ...animations].some((name) => hasArea(this.over(name)));
  }

  #measure(animation: string | undefined): Rect | undefined {
    const rig = this.#spine.createRig(this.#data);
    try {
      rig.setSkins(this.#skins);
      const duration = animation === undefined ? 0 : (rig.info.animations.get(animation) ?? 0);
      const steps = Math.min(Math.ceil(duration * SAMPLES_PER_SECOND), MAX_SAMPLES);
      if (animation !== undefined) rig.play(0, animation);
      let box: Rect | undefined;
      for (let step = 0; step <= steps; step++) {
        // A little over, so that rounding does not stop short of the last key.
        rig.advance(step && duration / steps + 1e-7);
        box = union(box, rig.bounds());
      }
      return box;
    } finally {
      rig.destroy();
    }
  }
}
