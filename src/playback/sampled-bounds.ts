import type { Rect, Rig, SkeletonData, SkeletonInfo, SpinePort } from '../ports/index.js';
import { cached } from '../shared/memo.js';
import { boundsOfPoints, union } from '../shared/rects.js';

const SAMPLES_PER_SECOND = 30;
/** The number of samples across a long animation. Dense keys add more. */
const SPREAD_SAMPLES = 60;
/** Between two keys a bone may turn through an arc, or a curve overshoot. */
const SAMPLES_PER_KEY = 4;
const MAX_SAMPLES = 1200;
/** Tracks drift apart as they loop. So after one cycle in sync, this many more are sampled at different speeds. */
const DRIFTING_ROUNDS = 3;

/** Animations that play at once, lowest track first. An empty list is the setup pose. */
export type Combination = readonly { animation: string; additive?: boolean }[];

/** An axis that is scaled to 0 leaves a rounding error. */
export const hasArea = (box: Rect | undefined) => box !== undefined && Math.min(box.width, box.height) > 1e-3;

/** A change to one slot of a rig, with a key that is the same for the same change. */
export interface Dressing {
  readonly key: string;
  dress(rig: Rig): void;
}

/** The times at which to pose some animations, so that no short move in a long one is missed. */
function sampleTimes(info: SkeletonInfo, animations: readonly string[]): number[] {
  const keys = [0, ...animations.flatMap((name) => info.keyTimes(name))].sort((a, b) => a - b);
  const duration = keys.at(-1) as number;
  const times = [0];
  // A bounding box may show for a single frame.
  const leastGap = info.areas.length ? 1e-3 : 0.5 / SAMPLES_PER_SECOND;
  for (const key of keys) {
    const from = times.at(-1) as number;
    const gap = key - from;
    if (gap < leastGap && !(gap > 0 && key === duration)) continue;
    const wanted = Math.max(SAMPLES_PER_KEY, (gap / duration) * SPREAD_SAMPLES);
    const steps = Math.ceil(Math.min(gap * SAMPLES_PER_SECOND - 1e-3, wanted)) || 1;
    for (let step = 1; step <= steps; step++) times.push(from + (gap * step) / steps);
  }
  return times;
}

const measured = new WeakMap<SkeletonData, Map<string, SampledBounds>>();

/** The boxes that an export sweeps in some skins. Each is measured once, on a hidden rig. */
export class SampledBounds {
  /** Whether an animation had too many keys to pose them all, so that its box may miss something. */
  isRough = false;
  /** The box around the bounding-box attachments, in all that has been measured so far. */
  areas: Rect | undefined;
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

  /** The box around a whole animation, or for `undefined` around the setup pose. */
  over(animation: string | undefined): Rect | undefined {
    return this.together(animation === undefined ? [] : [{ animation }]);
  }

  together(combination: Combination): Rect | undefined {
    const key = JSON.stringify(combination);
    if (!this.#boxes.has(key)) this.#boxes.set(key, this.#measure(combination));
    return this.#boxes.get(key);
  }

  overAll(animations: Iterable<string | undefined>): Rect | undefined {
    return [...animations].map((name) => this.over(name)).reduce(union, undefined);
  }

  /** Whether anything of any size shows, in the setup pose or in one of some animations. `first` is tried first. */
  drawsIn(animations: Iterable<string>, first?: string): boolean {
    const names = [undefined, ...animations];
    return [names.includes(first) ? first : undefined, ...names].some((name) => hasArea(this.over(name)));
  }

  #measure(combination: Combination): Rect | undefined {
    const rig = this.#spine.createRig(this.#data);
    try {
      // A callback keeps the rig out of a crowd, where each pose would be set up for drawing and then computed again.
      rig.addPoseCallback(() => undefined);
      rig.setSkins(this.#skins);
      this.#dressing?.dress(rig);
      const times = sampleTimes(
        rig.info,
        combination.map(({ animation }) => animation),
      );
      const stride = Math.ceil(times.length / MAX_SAMPLES);
      if (stride > 1) this.isRough = true;
      let box: Rect | undefined;
      const sample = (seconds: number) => {
        // A little over, so that rounding does not stop short of a key.
        rig.advance(seconds && seconds + 1e-7);
        box = union(box, rig.bounds());
        if (rig.info.areas.length) this.areas = union(this.areas, boundsOfPoints(rig.boundingBoxes().flat()));
      };
      const start = (drifts: boolean) =>
        combination.forEach(({ animation, additive }, track) => {
          rig.play(track, animation, { loop: drifts, additive }).timeScale = drifts
            ? 1 + (track % DRIFTING_ROUNDS) / DRIFTING_ROUNDS
            : 1;
        });

      start(false);
      times
        .filter((_, at) => at % stride === 0)
        .forEach((time, at, all) => sample(time - (all[at - 1] ?? 0)));
      if (combination.length > 1) {
        const steps = Math.min(times.length, SPREAD_SAMPLES);
        start(true);
        for (let step = 0; step < steps * DRIFTING_ROUNDS; step++) sample((times.at(-1) as number) / steps);
      }
      return box;
    } finally {
      rig.destroy();
    }
  }
}
