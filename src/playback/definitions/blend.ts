import type { Point, Rig, SkeletonInfo } from '../../ports/index.js';
import { shareLeft } from '../../shared/smoothing.js';
import { createBlendAnimation, type BlendSource } from '../../spine/blending/blend-animation.js';
import { Playback } from '../playback.js';
import { blendWeights } from './blend-weights.js';
import type { BlendDefinition } from './definition.js';
import type { Stop } from './stops.js';

/** An eased value has arrived when it is this near to its goal, as a share of the span of the stops. */
const NEAR = 1e-4;

let blendCount = 0;

/** The live state of one blend on one skeleton: its eased value, and the weights and the cycle that follow from that. */
export class Blend implements BlendSource {
  /** Differs between any two blends. */
  readonly id = blendCount++;
  readonly name: string;
  readonly duration: number;
  weights: readonly number[] = [];
  heaviest = 0;
  /** The length of one cycle. */
  seconds = 1;
  isEasing = false;

  readonly #lengths: number[];
  readonly #min: Point;
  readonly #max: Point;
  #value: Point | undefined;

  constructor(
    readonly definition: BlendDefinition,
    readonly stops: readonly Stop[],
    { animations }: SkeletonInfo,
  ) {
    const [xs, ys] = [stops.map(({ x }) => x), stops.map(({ y }) => y)];
    this.name = definition.name;
    this.#lengths = stops.map(({ animation }) => animations.get(animation) ?? 0);
    this.duration = this.#lengths.some(Boolean) ? 1 : 0;
    this.#min = { x: Math.min(...xs), y: Math.min(...ys) };
    this.#max = { x: Math.max(...xs), y: Math.max(...ys) };
    this.advance(0);
  }

  advance(seconds: number): void {
    const { goal, smoothing } = this.definition;
    const [min, max, from] = [this.#min, this.#max, this.#value];
    // Easing back from far beyond the last stop would look like a delay.
    const x = Math.min(Math.max(goal.x, min.x), max.x);
    const y = Math.min(Math.max(goal.y, min.y), max.y);
    if (from?.x === x && from.y === y) return void (this.isEasing = false);

    const share = shareLeft(seconds, smoothing);
    const left = from ? { x: (from.x - x) * share, y: (from.y - y) * share } : { x: 0, y: 0 };
    this.isEasing = Math.hypot(left.x, left.y) > NEAR * Math.hypot(max.x - min.x, max.y - min.y);
    this.#weigh((this.#value = this.isEasing ? { x: x + left.x, y: y + left.y } : { x, y }));
  }

  #weigh(value: Point): void {
    const weights = (this.weights = blendWeights(this.stops, value));
    this.heaviest = weights.indexOf(Math.max(...weights));
    // A still pose has no cycle. Counted as 0 seconds, it would make a faint walk vibrate.
    let [seconds, moving] = [0, 0];
    this.#lengths.forEach((length, stop) => {
      seconds += length * (weights[stop] as number);
      if (length) moving += weights[stop] as number;
    });
    this.seconds = moving ? seconds / moving : Math.max(...this.#lengths) || 1;
  }
}

export class BlendPlayback extends Playback {
  readonly #blend: Blend;

  constructor(blend: Blend, track: number) {
    super({ animations: new Map([[blend.name, blend.duration]]) }, blend.name, track);
    this.#blend = blend;
  }

  override get stretch(): number {
    return this.#blend.seconds;
  }

  override createAnimation(rig: Rig): object {
    return createBlendAnimation(rig, this.#blend);
  }
}
