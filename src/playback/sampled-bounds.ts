import type { Rect, Rig, SkeletonData, SpinePort } from '../ports/index.js';
import { cached } from '../shared/memo.js';
import { union } from '../shared/rects.js';

const SAMPLES_PER_SECOND = 30;
const MAX_SAMPLES = 60;
/** Tracks drift apart as they loop. So after one round in step, they are sampled for these at unlike speeds. */
const DRIFTING_ROUNDS = 3;

/** Animations that play at once, lowest track first. None is the setup pose. */
export type Ensemble = readonly { animation: string; additive?: boolean }[];

/** An axis that is scaled to 0 leaves a rounding error. */
export const hasArea = (box: Rect | undefined) => box !== undefined && Math.min(box.width, box.height) > 1e-3;

/** A change to one slot of a rig, with a key that is the same for the same change. */
export interface Dressing {
  readonly slot: string;
  readonly key: string;
  dress(rig: Rig): void;
}

const measured = new WeakMap<SkeletonData, Map<string, SampledBounds>>();

/** The boxes that an export sweeps in some skins. Each is measured once, on a rig that nobody sees. */
export class SampledBounds {
  readonly #spine: SpinePort;
  readonly #data: SkeletonData;
  readonly #skins: readonly string[];
  readonly #dressing: Dressing | undefined;
  readonly #boxes = new Map<string, Rect | undefined>();

  static of(
    spine: SpinePort,
    data: SkeletonData,
    skins: readonly string[],
    dressing?: Dressing,
  ): SampledBounds {
    const bySkins = cached(measured, data, () => new Map());
    return cached(
      bySkins,
      JSON.stringify([skins, dressing?.key]),
      () => new SampledBounds(spine, data, skins, dressing),
    );
  }

  private constructor(spine: SpinePort, data: SkeletonData, skins: readonly string[], dressing?: Dressing) {
    this.#spine = spine;
    this.#data = data;
    this.#skins = skins;
    this.#dressing = dressing;
  }

  dressed(dressing: Dressing): SampledBounds {
    return SampledBounds.of(this.#spine, this.#data, this.#skins, dressing);
  }

  /** Around the whole of an animation, or with none around the setup pose. */
  over(animation: string | undefined): Rect | undefined {
    return this.together(animation === undefined ? [] : [{ animation }]);
  }

  together(ensemble: Ensemble): Rect | undefined {
    const key = JSON.stringify(ensemble);
    if (!this.#boxes.has(key)) this.#boxes.set(key, this.#measure(ensemble));
    return this.#boxes.get(key);
  }

  overAll(animations: Iterable<string | undefined>): Rect | undefined {
    return [...animations].map((name) => this.over(name)).reduce(union, undefined);
  }

  /** Whether anything of any size shows, in the setup pose or in one of some animations. */
  drawsIn(animations: Iterable<string>): boolean {
    return [undefined, ...animations].some((name) => hasArea(this.over(name)));
  }

  #measure(ensemble: Ensemble): Rect | undefined {
    const rig = this.#spine.createRig(this.#data);
    try {
      rig.setSkins(this.#skins);
      this.#dressing?.dress(rig);
      const duration = Math.max(
        0,
        ...ensemble.map(({ animation }) => rig.info.animations.get(animation) ?? 0),
      );
      const steps = Math.min(Math.ceil(duration * SAMPLES_PER_SECOND), MAX_SAMPLES);
      let box: Rect | undefined;
      for (const rounds of ensemble.length > 1 ? [1, DRIFTING_ROUNDS] : [1]) {
        ensemble.forEach(({ animation, additive }, track) => {
          rig.play(track, animation, { loop: rounds > 1, additive }).timeScale =
            1 + (track % rounds) / rounds;
        });
        for (let step = 0; step <= steps * rounds; step++) {
          // A little over, so that rounding does not stop short of the last key.
          rig.advance(step && duration / steps + 1e-7);
          box = union(box, rig.bounds());
        }
      }
      return box;
    } finally {
      rig.destroy();
    }
  }
}
