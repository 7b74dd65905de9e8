// Bones and colours are blended here, and the result is written into a real timeline with a single key. So the
// core crossfades, fades and adds a blend exactly as it does any animation.
import { cached } from '../../shared/memo.js';
import type * as spine from '../spine-ts.js';
import { bonePropertiesOf, Curve, turnsToward } from './curve.js';

/** Where a blend is, for the timelines that are being applied. Both lists are by stop. */
export interface Moment {
  weights: readonly number[];
  heaviest: number;
  readonly times: number[];
}

export interface BlendStop {
  readonly animation: spine.Animation;
  readonly x: number;
  readonly y: number;
}

/** One number of the pose, such as a bone's `x`. */
interface Channel {
  /** In the units of a key. A stop that has no curve counts as this. */
  readonly setup: number;
  readonly isAngle: boolean;
  readonly curves: (Curve | undefined)[];
  /** Whole turns to add to each stop's angle. */
  readonly offsets: number[];
}

/** One stop's value for each output: its curve's, if it has a curve, plus a constant. */
interface StopInputs {
  readonly curves: (Curve | undefined)[];
  readonly constants: Float64Array;
}

/** A colour timeline's values, by their count. Capitals are the dark colour. */
const COLOR_CHANNELS = ['', 'a', '', 'rgb', 'rgba', '', 'rgbRGB', 'rgbaRGB'];
const ANGLE_SAMPLES = 8;

/** A timeline of the same kind and target, with one key at time 0. Its class builds it, so that the core's calls stay monomorphic. */
export function withOneKey(model: spine.Timeline): spine.Timeline {
  const timeline = new (model.constructor as new (keys: 1, curves: 0) => spine.Timeline)(1, 0);
  const { frames, curves, attachmentNames } = timeline;
  return Object.assign(timeline, model, { frames }, curves ? { curves } : { attachmentNames });
}

/** The name and the setup value of each number in a timeline's keys, if it is of a bone or a colour. */
function channelsOf(timeline: spine.Timeline, data: spine.SkeletonData): [string, number][] | undefined {
  const { boneIndex, slotIndex, curves, attachment, frames } = timeline;
  if (slotIndex === undefined)
    return bonePropertiesOf(timeline)?.map((name) => [
      `${name} ${boneIndex}`,
      name.startsWith('scale') ? 1 : 0,
    ]);
  if (!curves || attachment) return undefined;
  const slot = data.slots[slotIndex] as spine.SlotData;
  const { color, darkColor: dark } = slot.setupPose ?? slot;
  const setup: Record<string, number | undefined> = { ...color, R: dark?.r, G: dark?.g, B: dark?.b };
  const names = COLOR_CHANNELS[frames.length / timeline.getFrameCount() - 1] ?? '';
  return Array.from(names, (name) => [`${name} ${slotIndex}`, setup[name] ?? 0]);
}

/** Pairs of stops that join them all by the shortest links. The second of a pair is the first stop, or in an earlier pair. */
function neighboursOf(stops: readonly BlendStop[]): [stop: number, neighbour: number][] {
  const links = stops
    .flatMap((a, from) => stops.map((b, to) => ({ from, to, length: Math.hypot(a.x - b.x, a.y - b.y) })))
    .sort((a, b) => a.length - b.length);
  const joined = new Set([0]);
  return stops.slice(1).map(() => {
    const { from = 0, to = 0 } = links.find((link) => joined.has(link.to) && !joined.has(link.from)) ?? {};
    joined.add(from);
    return [from, to];
  });
}

/**
 * Adds whole turns to each stop's angles, so that 350 degrees and 10 blend to 0, not 180. The turns are chosen once,
 * by the stop's mean angle, so that no phase or weight can flip the direction.
 */
function alignAngles({ curves, offsets }: Channel, stops: readonly BlendStop[], pairs: [number, number][]) {
  const meanOf = (stop: number) => {
    const { duration } = (stops[stop] as BlendStop).animation;
    let sum = 0;
    for (let at = 0.5; at < ANGLE_SAMPLES; at++)
      sum += curves[stop]?.at((duration * at) / ANGLE_SAMPLES) ?? 0;
    return sum / ANGLE_SAMPLES + (offsets[stop] as number);
  };
  for (const [stop, neighbour] of pairs) offsets[stop] = turnsToward(meanOf(neighbour), meanOf(stop));
}

/** The weighted mean of every bone and colour timeline of some stops. */
export class MeanTimelines {
  readonly timelines: spine.Timeline[] = [];
  /** The timelines of the stops that these replace. */
  readonly replaced = new Set<spine.Timeline>();
  /** Where each channel's mean is written. */
  readonly #outputs: { channel: Channel; frames: Float32Array; column: number }[] = [];
  readonly #inputs: StopInputs[];
  readonly #sums: Float64Array;

  constructor(data: spine.SkeletonData, stops: readonly BlendStop[]) {
    const channels = new Map<string, Channel>();
    const models: [spine.Timeline, Channel[]][] = [];
    stops.forEach(({ animation }, stop) => {
      for (const timeline of animation.timelines) {
        const keyed = channelsOf(timeline, data)?.map(([name, setup], column) => {
          const channel = cached(channels, name, () => ({
            setup,
            isAngle: name.startsWith('rotation'),
            curves: stops.map(() => undefined),
            offsets: stops.map(() => 0),
          }));
          channel.curves[stop] = new Curve(timeline, column, setup);
          return channel;
        });
        if (keyed) models.push([timeline, keyed]);
      }
    });
    const pairs = neighboursOf(stops);
    for (const channel of channels.values()) if (channel.isAngle) alignAngles(channel, stops, pairs);

    // One stop may key x alone, and another x and y together. The wider timeline then serves both.
    const written = new Set<Channel>();
    for (const [model, keyed] of models.sort((a, b) => b[1].length - a[1].length)) {
      this.replaced.add(model);
      if (keyed.every((channel) => written.has(channel))) continue;
      const timeline = withOneKey(model);
      const frames = timeline.frames as Float32Array;
      this.timelines.push(timeline);
      keyed.forEach((channel, column) => {
        written.add(channel);
        this.#outputs.push({ channel, frames, column: column + 1 });
      });
    }
    const mixed = this.#outputs.map(({ channel }) => channel);
    this.#sums = new Float64Array(mixed.length);
    this.#inputs = stops.map((_, stop) => ({
      curves: mixed.map(({ curves }) => curves[stop]),
      constants: Float64Array.from(
        mixed,
        ({ curves, setup, offsets }) => (offsets[stop] as number) + (curves[stop] ? 0 : setup),
      ),
    }));
  }

  update({ weights, times }: Moment): void {
    const outputs = this.#outputs;
    const sums = this.#sums.fill(0);
    for (let stop = 0; stop < weights.length; stop++) {
      const weight = weights[stop] as number;
      const time = times[stop] as number;
      if (weight === 0) continue;
      const { curves, constants } = this.#inputs[stop] as StopInputs;
      for (let at = 0; at < sums.length; at++) {
        const curve = curves[at];
        let value = constants[at] as number;
        if (curve) value += curve.at(time);
        sums[at] = (sums[at] as number) + weight * value;
      }
    }
    for (let at = 0; at < sums.length; at++) {
      const { frames, column } = outputs[at] as (typeof outputs)[number];
      frames[column] = sums[at] as number;
    }
  }
}
