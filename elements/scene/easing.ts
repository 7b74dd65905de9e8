import { cached } from '../../src/shared/memo.js';

/** From a share of the time to a share of the way. */
export type Easing = (time: number) => number;

/** A curve is read at this many points and interpolated, which errs by less than a pixel in ten thousand. */
const SAMPLES = 1024;

const easings = new Map<string, Easing>();

/** Any CSS easing, as the browser works it out for an animation of nothing. */
export function easingOf(css: string): Easing {
  // A program may compute a new curve for each tween.
  if (easings.size > 100) easings.clear();
  return cached(easings, css, () => {
    const effect = new KeyframeEffect(null, null, { duration: 1000, easing: css, fill: 'both' });
    const animation = new Animation(effect, null);
    const exact: Easing = (time) => {
      animation.currentTime = time * 1000;
      return effect.getComputedTiming().progress as number;
    };
    // These may jump, which interpolation would smear.
    if (/step|linear\(/i.test(css)) return exact;
    const samples = new Float64Array(SAMPLES + 2);
    const sample = (index: number) => (samples[index] ||= exact(index / SAMPLES));
    return (time) => {
      const index = Math.floor(time * SAMPLES);
      const start = sample(index);
      return start + (sample(index + 1) - start) * (time * SAMPLES - index);
    };
  });
}
