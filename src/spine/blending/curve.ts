import type * as spine from '../spine-ts.js';

/** The fields that tell a timeline's kind and hold its keys, on every Spine version. Minifying leaves them alone. */
export interface KeyedTimeline extends spine.Timeline {
  boneIndex?: number;
  slotIndex?: number;
  constraintIndex?: number;
  curves?: ArrayLike<number>;
  attachmentNames?: (string | null)[];
  /** Of a deform or a sequence. */
  attachment?: unknown;
  /** Since 4.0, as `kind|index`. */
  propertyIds?: string[];
  getBezierValue?(time: number, frame: number, column: number, curve: number): number;
  /** Before 4.0, as `kind << 24 | index`. */
  getPropertyId?(): number;
  getCurvePercent?(key: number, share: number): number;
  apply(skeleton: spine.Skeleton, lastTime: number, time: number, ...rest: unknown[]): void;
}

const [LINEAR, STEPPED, BEZIER, BEZIER_SIZE] = [0, 1, 2, 18];

/** In the order of Spine 4's `Property`. */
const BONE_PROPERTIES = ['rotation', 'x', 'y', 'scaleX', 'scaleY', 'shearX', 'shearY'];

/** The property that each value of a bone timeline's keys sets. Nothing, for any other timeline. */
export function bonePropertiesOf(timeline: KeyedTimeline): string[] | undefined {
  if (timeline.boneIndex === undefined || !timeline.curves) return undefined;
  if (timeline.propertyIds) return timeline.propertyIds.map((id) => BONE_PROPERTIES[parseInt(id)] as string);
  const kind = (timeline.getPropertyId?.() as number) >> 24;
  return kind ? BONE_PROPERTIES.slice(kind * 2 - 1, kind * 2 + 1) : ['rotation'];
}

/** One value of a timeline's keys, as a function of time. Reading it needs no skeleton. */
export class Curve {
  readonly #timeline: KeyedTimeline;
  readonly #column: number;
  readonly #stride: number;
  readonly #times: Float64Array;
  readonly #values: Float64Array;
  readonly #setup: number;

  /** `setup` is the value before the first key. */
  constructor(timeline: KeyedTimeline, column: number, setup: number) {
    const { frames } = timeline;
    const length = timeline.getFrameCount();
    const stride = frames.length / length;
    const values = Float64Array.from({ length }, (_, key) => frames[key * stride + 1 + column] as number);
    // Spine 3 turns the shorter way from key to key. Unwrapped, the angles are continuous as in Spine 4.
    if (!timeline.propertyIds && bonePropertiesOf(timeline)?.[0] === 'rotation')
      values.forEach((angle, key) => (values[key] = angle + turnsToward(values[key - 1] ?? 0, angle)));
    this.#timeline = timeline;
    this.#column = column;
    this.#stride = stride;
    this.#times = Float64Array.from({ length }, (_, key) => frames[key * stride] as number);
    this.#values = values;
    this.#setup = setup;
  }

  at(time: number): number {
    const times = this.#times;
    if (time < (times[0] as number)) return this.#setup;
    const last = times.length - 1;
    let key = 0;
    while (key < last && (times[key + 1] as number) <= time) key++;
    const value = this.#values[key] as number;
    if (key === last) return value;

    const timeline = this.#timeline;
    const start = times[key] as number;
    let share = (time - start) / ((times[key + 1] as number) - start);
    if (timeline.getCurvePercent) {
      share = timeline.getCurvePercent(key, share);
    } else {
      const type = timeline.curves?.[key] ?? LINEAR;
      const column = this.#column;
      if (type === STEPPED) return value;
      if (type >= BEZIER && timeline.getBezierValue)
        return timeline.getBezierValue(time, key * this.#stride, column + 1, type - BEZIER + column * BEZIER_SIZE);
    }
    return value + ((this.#values[key + 1] as number) - value) * share;
  }
}

/** The whole turns, in degrees, that bring an angle to within half a turn of another. */
export function turnsToward(goal: number, angle: number): number {
  const gap = goal - angle;
  return 360 * Math.sign(gap) * Math.ceil(Math.abs(gap) / 360 - 0.5 - 1e-6);
}
