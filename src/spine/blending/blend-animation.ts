import type { Rig } from '../../ports/index.js';
import { derived } from '../../shared/derived.js';
import { cached } from '../../shared/memo.js';
import { findNamed } from '../describe.js';
import { isEventTimeline } from '../keys.js';
import { contextOf } from '../pose/rig-context.js';
import { BEFORE_EVERY_KEY } from '../pose/rig-tracks.js';
import type * as spine from '../spine-ts.js';
import { MeanTimelines, withOneKey, type BlendStop, type Moment } from './mean-timelines.js';

/** A blend, as its animation reads it whenever the core applies that. */
export interface BlendSource extends Readonly<Pick<Moment, 'weights' | 'heaviest'>> {
  readonly name: string;
  readonly stops: readonly { readonly animation: string; readonly x: number; readonly y: number }[];
  /** 1, since the animation's time is the phase. 0 if every stop is a still pose. */
  readonly duration: number;
}

export interface BlendAnimation extends spine.Animation {
  readonly blend: BlendSource;
}

/** The timelines that set one property, by stop. */
type Variants = (spine.Timeline | undefined)[];

/** `MixBlend` up to Spine 4.2, and `MixFrom` in 4.3, where adding is an argument of its own. */
const MIX_BLEND = { setup: 0, first: 1, add: 3 };
const MIX_FROM = { setup: 1, first: 2, add: undefined };

const firstOf = (variants: Variants) => variants.find(Boolean) as spine.Timeline;

function cloneTimeline(timeline: spine.Timeline, changes: object): spine.Timeline {
  return Object.assign(Object.create(Object.getPrototypeOf(timeline) as object) as object, timeline, changes);
}

/** The timelines of a blend. All skeletons share them, as each sets the moment just before applying them. */
class BlendTimelines {
  readonly timelines: spine.Timeline[];
  /** By stop, with times as phases. */
  readonly events: Variants;
  readonly #durations: number[];
  readonly #moment: Moment;
  readonly #means: MeanTimelines;
  readonly #attachments: { shown: (string | null)[]; variants: Variants; setup: string | null }[] = [];

  constructor(data: spine.SkeletonData, stops: readonly BlendStop[]) {
    this.#durations = stops.map(({ animation }) => animation.duration);
    this.#moment = { weights: [], heaviest: 0, times: stops.map(() => 0) };
    this.#means = new MeanTimelines(data, stops);
    this.events = stops.map(({ animation }) => eventsByPhase(animation));

    const byProperty = new Map<string, Variants>();
    stops.forEach(({ animation }, stop) => {
      for (const timeline of animation.timelines) {
        if (this.#means.replaced.has(timeline) || isEventTimeline(timeline)) continue;
        const { propertyIds, constraintIndex } = timeline;
        const property = [propertyIds ?? timeline.getPropertyId?.(), constraintIndex].join();
        cached(byProperty, property, () => [])[stop] = timeline;
      }
    });
    const rest = [...byProperty.values()];
    const isAttachment = (variants: Variants) => firstOf(variants).attachmentNames !== undefined;
    // A deform or a sequence applies only to the attachment that is showing, so attachments come first.
    this.timelines = [
      ...this.#means.timelines,
      ...rest.filter(isAttachment).map((variants) => this.#attachmentTimeline(data, variants)),
      ...rest
        .filter((variants) => !isAttachment(variants))
        .map((variants) =>
          firstOf(variants).curves ? this.#mixedTimeline(variants) : this.#heaviestTimeline(variants),
        ),
    ];
  }

  moveTo({ weights, heaviest }: BlendSource, phase: number): void {
    const moment = this.#moment;
    moment.weights = weights;
    moment.heaviest = heaviest;
    this.#durations.forEach((duration, stop) => (moment.times[stop] = phase * duration));
    this.#means.update(moment);
    const time = moment.times[heaviest] as number;
    for (const { shown, variants, setup } of this.#attachments) {
      const { frames = [], attachmentNames = [] } = variants[heaviest] ?? {};
      let key = -1;
      while ((frames[key + 1] ?? Infinity) <= time) key++;
      shown[0] = key < 0 ? setup : (attachmentNames[key] ?? null);
    }
  }

  /** The core reads an attachment timeline's keys directly, so this one has a single key that `moveTo` rewrites. */
  #attachmentTimeline(data: spine.SkeletonData, variants: Variants): spine.Timeline {
    const model = firstOf(variants);
    const setup = data.slots[model.slotIndex as number]?.attachmentName ?? null;
    const timeline = withOneKey(model);
    this.#attachments.push({ shown: timeline.attachmentNames ?? [], variants, setup });
    return timeline;
  }

  /** For what cannot be mixed, such as the draw order or a sequence. */
  #heaviestTimeline(variants: Variants): spine.Timeline {
    const model = firstOf(variants);
    const apply: spine.Timeline['apply'] = (skeleton, lastPhase, phase, ...rest) => {
      const { heaviest, times } = this.#moment;
      const timeline = phase < 0 ? undefined : variants[heaviest];
      const lastTime = lastPhase < 0 ? lastPhase : lastPhase * (this.#durations[heaviest] as number);
      if (timeline) timeline.apply(skeleton, lastTime, times[heaviest] as number, ...rest);
      else model.apply(skeleton, BEFORE_EVERY_KEY, BEFORE_EVERY_KEY, ...rest);
    };
    return cloneTimeline(model, { apply });
  }

  /**
   * For deforms and constraints, which the core mixes for us. Each stop is mixed in by its weight over the sum of the
   * weights so far, which gives the weighted mean. The pose beneath has the weight that `alpha` leaves.
   */
  #mixedTimeline(variants: Variants): spine.Timeline {
    const model = firstOf(variants);
    const modes = 'additive' in model ? MIX_FROM : MIX_BLEND;
    const apply: spine.Timeline['apply'] = (skeleton, _lastPhase, phase, _events, alpha, mode, ...rest) => {
      const { weights, heaviest, times } = this.#moment;
      const before = [skeleton, BEFORE_EVERY_KEY, BEFORE_EVERY_KEY, null] as const;
      if (mode === modes.setup) model.apply(...before, 1, mode, ...rest);
      if (phase < 0) return;
      const adds = modes === MIX_FROM ? rest[0] : mode === modes.add;
      let sum = 1 - (alpha as number);
      // The heaviest stop goes last, so that its switches win, such as an IK constraint's bend direction.
      for (let turn = 1; turn <= weights.length; turn++) {
        const stop = (heaviest + turn) % weights.length;
        const weight = (weights[stop] as number) * (alpha as number);
        const [timeline, time] = [variants[stop], times[stop] as number];
        if (weight === 0) continue;
        sum += weight;
        if (adds) timeline?.apply(skeleton, time, time, null, weight, modes.add ?? 0, ...rest);
        else if (timeline) timeline.apply(skeleton, time, time, null, weight / sum, modes.first, ...rest);
        else model.apply(...before, weight / sum, modes.first, ...rest);
      }
    };
    return cloneTimeline(model, { apply });
  }
}

function eventsByPhase({ timelines, duration }: spine.Animation): spine.Timeline | undefined {
  const timeline = timelines.find(isEventTimeline);
  if (!timeline) return undefined;
  const events = timeline.events.map((event) =>
    derived(event, { time: duration && Math.min(event.time / duration, 1) }),
  );
  return cloneTimeline(timeline, { events, frames: events.map(({ time }) => time) });
}

/** Fires the events of whichever stop is the heaviest. */
function eventTimeline(variants: Variants, blend: BlendSource): spine.Timeline {
  const apply: spine.Timeline['apply'] = (...args) => variants[blend.heaviest]?.apply(...args);
  return Object.defineProperty(cloneTimeline(firstOf(variants), { apply }), 'events', {
    get: () => (variants[blend.heaviest] as { events?: unknown } | undefined)?.events ?? [],
  });
}

/** Sets no property. As an animation's first timeline, it prepares the others for the phase that is being applied. */
class MomentTimeline {
  readonly frames = [0];
  readonly propertyIds = ['blend'];

  constructor(
    readonly shared: BlendTimelines,
    readonly blend: BlendSource,
  ) {}

  getPropertyIds(): string[] {
    return this.propertyIds;
  }

  getPropertyId(): number {
    return -1;
  }

  apply(_skeleton: unknown, _lastPhase: number, phase: number): void {
    if (phase >= 0) this.shared.moveTo(this.blend, phase);
  }
}

const timelinesByStops = new WeakMap<spine.SkeletonData, Map<string, BlendTimelines>>();

/** An animation of a rig's own core that plays a blend. Its time is the phase of the stops, from 0 to 1. */
export function createBlendAnimation(rig: Rig, blend: BlendSource): BlendAnimation {
  const { data } = contextOf(rig).display.skeleton;
  const stops = blend.stops.map((stop) => ({
    ...stop,
    animation: findNamed(data.animations, 'animation', stop.animation),
  }));
  const known = cached(timelinesByStops, data, () => new Map());
  const shared = cached(known, JSON.stringify(blend.stops), () => new BlendTimelines(data, stops));
  const timelines = [
    new MomentTimeline(shared, blend),
    ...shared.timelines,
    ...(shared.events.some(Boolean) ? [eventTimeline(shared.events, blend)] : []),
  ];
  const Animation = stops[0]?.animation.constructor as new (...args: unknown[]) => spine.Animation;
  return Object.assign(new Animation(blend.name, timelines, blend.duration), { blend });
}
