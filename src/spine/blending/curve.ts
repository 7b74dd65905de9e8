import type * as spine from '../spine-ts.js';

const STEPPED = 1;
const BEZIER = 2;
/** Every core keeps a Bézier curve as nine points, with straight lines between. */
const BEZIER_SIZE = 18;

/** In the order of Spine 4's `Property`. */
const BONE_PROPERTIES = ['rotation', 'x', 'y', 'scaleX', 'scaleY', 'shearX', 'shearY'];

/** The property that each value of a bone timeline's keys sets. Nothing, for any other timeline. */
export function bonePropertiesOf(timeline: spine.Timeline): string[] | undefined {
  if (timeline.boneIndex === undefined || !timeline.curves) return undefined;
  if (timeline.propertyIds) return timeline.propertyIds.map((id) => BONE_PROPERTIES[parseInt(id)] as string);
  const kind = (timeline.getPropertyId?.() as number) >> 24;
  return kind ? BONE_PROPERTIES.slice(kind * 2 - 1, kind * 2 + 1) : ['rotation'];
}

/** The corners of the line that a core follows through one value of a timeline's keys, as `time, value` pairs. */
function cornersOf(timeline: spine.Timeline, column: number): number[] {
  const { frames, curves = [], propertyIds: isSpine4 } = timeline;
  const count = timeline.getFrameCount();
  const stride = frames.length / count;
  // Spine 3 turns the shorter way from key to key. Unwrapped, its angles are continuous as those of Spine 4 are.
  const unwraps = !isSpine4 && bonePropertiesOf(timeline)?.[0] === 'rotation';
  const corners: number[] = [];
  let [start, from] = [0, 0];
  for (let key = 0; key < count; key++) {
    const time = frames[key * stride] as number;
    const keyed = frames[key * stride + 1 + column] as number;
    const value = unwraps ? keyed + turnsToward(from, keyed) : keyed;
    const typeAt = isSpine4 ? key - 1 : (key - 1) * (BEZIER_SIZE + 1);
    const type = curves[typeAt] ?? 0;
    if (type === STEPPED) corners.push(time, from);
    // Spine 4 keeps a curve's points as times and values, and Spine 3 as shares of the way.
    const first = isSpine4 ? type - BEZIER + column * BEZIER_SIZE : typeAt + 1;
    for (let at = first; type >= BEZIER && at < first + BEZIER_SIZE; at += 2) {
      const [x, y] = [curves[at] as number, curves[at + 1] as number];
      const inOrder = Math.max(isSpine4 ? x : start + x * (time - start), corners.at(-2) as number);
      corners.push(Math.min(inOrder, time), isSpine4 ? y : from + y * (value - from));
    }
    corners.push((start = time), (from = value));
  }
  return corners;
}

/** One value of a timeline's keys, as a function of time. Reading it needs no skeleton. */
export class Curve {
  /** With a corner before every time and one after, so that any time lies between two. */
  readonly #corners: Float64Array;
  /** For each equal part of the keys' time, the index of a corner that is not past its start. */
  readonly #starts: Uint32Array;
  readonly #partsPerSecond: number;

  /** `setup` is the value before the first key. */
  constructor(timeline: spine.Timeline, column: number, setup: number) {
    const keyed = cornersOf(timeline, column);
    const [first = 0, end = 0, last = 0] = [keyed[0], ...keyed.slice(-2)];
    const corners = (this.#corners = Float64Array.from([-1, setup, first, setup, ...keyed, Infinity, last]));
    const parts = keyed.length / 2;
    let at = 0;
    this.#partsPerSecond = end && parts / end;
    this.#starts = Uint32Array.from({ length: parts }, (_, part) => {
      while ((corners[at + 2] as number) < (part * end) / parts) at += 2;
      return at;
    });
  }

  at(time: number): number {
    const corners = this.#corners;
    const starts = this.#starts;
    let at = starts[Math.min((time * this.#partsPerSecond) | 0, starts.length - 1)] as number;
    while ((corners[at + 2] as number) <= time) at += 2;
    const start = corners[at] as number;
    const value = corners[at + 1] as number;
    return (
      value + (((corners[at + 3] as number) - value) * (time - start)) / ((corners[at + 2] as number) - start)
    );
  }
}

/** The whole turns, in degrees, that bring an angle to within half a turn of another. */
export function turnsToward(goal: number, angle: number): number {
  const gap = goal - angle;
  return 360 * Math.sign(gap) * Math.ceil(Math.abs(gap) / 360 - 0.5 - 1e-6);
}
