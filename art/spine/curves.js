import { isBefore } from './versions.js';
import { round } from './values.js';

/** Bézier handles, as in CSS's `cubic-bezier()`. */
const EASINGS = {
  in: [0.5, 0, 0.9, 0.6],
  out: [0.1, 0.4, 0.5, 1],
  inOut: [0.4, 0, 0.6, 1],
  windUp: [0.4, -0.45, 0.7, 0.2],
  overshoot: [0.25, 1.3, 0.5, 1.25],
};

export function handlesOf(curve) {
  if (Array.isArray(curve)) return curve;
  if (!Object.hasOwn(EASINGS, curve)) {
    throw new Error(
      `There is no curve "${curve}". Use stepped, ${Object.keys(EASINGS).join(', ')} or handles.`,
    );
  }
  return EASINGS[curve];
}

/** The fields that ease `key` into `next`. Each has a `time` and its numeric `channels`. */
export function curveJson(key, next, minor) {
  if (!key.curve || !next) return {};
  if (key.curve === 'stepped') return { curve: 'stepped' };
  const [x1, y1, x2, y2] = handlesOf(key.curve);
  if (minor === '3.7') return { curve: [x1, y1, x2, y2] };
  if (isBefore(minor, '4.0')) return { curve: x1, c2: y1, c3: x2, c4: y2 };

  // From 4.0 each channel has handles of its own, in absolute times and values.
  const time = (share) => key.time + (next.time - key.time) * share;
  const handles = key.channels.flatMap((from, index) => {
    const value = (share) => from + (next.channels[index] - from) * share;
    return [time(x1), value(y1), time(x2), value(y2)];
  });
  return { curve: handles.map(round) };
}

const cubic = (a, b, t) => 3 * (1 - t) ** 2 * t * a + 3 * (1 - t) * t ** 2 * b + t ** 3;

/** Spine 3 turns the short way between two keys, so half a turn or more needs keys in between. */
export function splitLongTurns(keys) {
  return keys.flatMap(([time, angle, curve], index) => {
    const [endTime, endAngle = angle] = keys[index + 1] ?? [];
    const turn = endAngle - angle;
    if (Math.abs(turn) < 180 || curve === 'stepped') return [keys[index]];
    const [x1, y1, x2, y2] = curve ? handlesOf(curve) : [1 / 3, 1 / 3, 2 / 3, 2 / 3];
    const steps = Math.ceil(Math.abs(turn) / (curve ? 20 : 90));
    return Array.from({ length: steps }, (_, step) => [
      time + (endTime - time) * cubic(x1, x2, step / steps),
      angle + turn * cubic(y1, y2, step / steps),
    ]);
  });
}
