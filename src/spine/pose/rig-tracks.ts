import type { PlayOptions, Rig, TimelineEvent, TrackEntry } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { isEventTimeline } from '../keys.js';
import { findNamed } from '../describe.js';
import type { Dialect } from '../dialects/dialect.js';
import type * as spine from '../spine-ts.js';
import { playSpan } from './play-span.js';

const EMPTY_ANIMATION = '<empty>';
const NEVER_APPLIED = -1;
/** Per track. The runtime applies every crossfade in every frame, recursively. */
const MAX_CROSSFADES = 32;
const MIX_BLEND_REPLACE = 2;
const MIX_BLEND_ADD = 3;
/** A timeline that is applied at this time gives the setup pose. */
export const BEFORE_EVERY_KEY = -1;

/** The runtime pools its entries, so this handle drops its entry at the end, and keeps a copy of the last values. */
class RigEntry implements TrackEntry {
  readonly track: number;
  readonly animation: string;
  readonly loop: boolean;
  #live: spine.TrackEntry | undefined;
  #clock: Pick<spine.TrackEntry, 'trackTime' | 'timeScale' | 'alpha'>;

  constructor(entry: spine.TrackEntry) {
    this.track = entry.trackIndex;
    this.animation = entry.animation.name;
    this.loop = entry.loop;
    this.#clock = this.#live = entry;
  }

  get time(): number {
    return this.#clock.trackTime;
  }

  set time(seconds: number) {
    this.#clock.trackTime = seconds;
    const entry = this.#live;
    if (!entry) return;
    // Events fire for the span since the last time. From the very start, that includes a key at 0.
    entry.animationLast = entry.nextAnimationLast = seconds > 0 ? entry.getAnimationTime() : NEVER_APPLIED;
    if (seconds > 0 || entry.nextTrackLast !== NEVER_APPLIED) entry.trackLast = entry.nextTrackLast = seconds;
  }

  get timeScale(): number {
    return this.#clock.timeScale;
  }

  set timeScale(scale: number) {
    this.#clock.timeScale = scale;
  }

  get alpha(): number {
    return this.#clock.alpha;
  }

  set alpha(alpha: number) {
    this.#clock.alpha = alpha;
  }

  release(): void {
    this.#clock = { trackTime: this.time, timeScale: this.timeScale, alpha: this.alpha };
    this.#live = undefined;
  }
}

/** What `AnimationState.apply` uses to fire events. */
interface StateInternals extends spine.AnimationState {
  events: spine.Event[];
  queue: { drain(): void };
  queueEvents(entry: spine.TrackEntry, animationTime: number): void;
}

const eventTimelines = new WeakMap<spine.Animation, spine.Timeline | undefined>();

function eventTimelineOf(animation: spine.Animation): spine.Timeline | undefined {
  if (!eventTimelines.has(animation))
    eventTimelines.set(animation, animation.timelines.find(isEventTimeline));
  return eventTimelines.get(animation);
}

/** Seconds of the animation state's time until an entry reaches the next event of its present cycle. */
export function secondsToEvent(entry: spine.TrackEntry): number {
  const time = entry.getAnimationTime();
  const keys = eventTimelineOf(entry.animation)?.frames ?? [];
  let next = 0;
  while ((keys[next] ?? Infinity) <= time) next++;
  return ((keys[next] ?? Infinity) - time) / entry.timeScale;
}

function toTimelineEvent(keyed: spine.Event): TimelineEvent {
  const { data, intValue, floatValue, stringValue, volume, balance } = keyed;
  const event = { name: data.name, int: intValue, float: floatValue, string: stringValue ?? '' };
  return data.audioPath ? { ...event, audioPath: data.audioPath, volume, balance } : event;
}

/** A skeleton's animation state. */
export class RigTracks {
  onEvent: Rig['onEvent'];
  readonly #state: spine.AnimationState;
  readonly #skeleton: spine.Skeleton;
  readonly #dialect: Dialect;
  readonly #entries = new Map<spine.TrackEntry, RigEntry>();
  /** The entries that are played with a span, additively or as a blend, for as long as the runtime applies them. */
  #modified: Set<spine.TrackEntry> | undefined;

  constructor(state: spine.AnimationState, skeleton: spine.Skeleton, dialect: Dialect) {
    this.#state = state;
    this.#skeleton = skeleton;
    this.#dialect = dialect;
    state.addListener({
      event: (native, event) => this.onEvent?.(this.#entryOf(native), toTimelineEvent(event)),
      dispose: (native) => {
        this.#entries.get(native)?.release();
        this.#entries.delete(native);
        if (!this.#modified?.delete(native)) return;
        // The pool would pass these changes on to another animation.
        Reflect.deleteProperty(native, 'getAnimationTime');
        native.span &&= undefined;
        native.mixBlend &&= MIX_BLEND_REPLACE;
      },
    });
  }

  play(
    track: number,
    animation: string,
    { loop = false, mix = 0, span, additive, custom }: PlayOptions = {},
  ): TrackEntry {
    const state = this.#state;
    const source =
      (custom as spine.Animation) ?? findNamed(this.#skeleton.data.animations, 'animation', animation);
    if (mix > 0 && !this.#state.tracks[track]) {
      // A track's first animation needs an empty one to fade in from.
      this.fadeOut(track, 0);
      this.skip(0);
    }
    const native = state.setAnimationWith?.(track, source, loop) ?? state.setAnimation(track, source, loop);
    native.mixDuration = mix;
    let oldest: typeof native.mixingFrom = native;
    for (let depth = 0; oldest && depth < MAX_CROSSFADES; depth++) oldest = oldest.mixingFrom;
    // With 0 the runtime would drop the entry without resetting the properties that it keys.
    if (oldest) oldest.mixDuration = Number.MIN_VALUE;
    if (span || additive || custom) (this.#modified ??= this.#trackModified()).add(native);
    if (span) playSpan(native, span);
    if (additive) Object.assign(native, 'additive' in native ? { additive } : { mixBlend: MIX_BLEND_ADD });
    return this.#entryOf(native);
  }

  fadeOut(track: number, mix: number): void {
    this.#state.setEmptyAnimation(track, mix);
  }

  clear(track: number): void {
    this.#state.clearTrack(track);
  }

  current(track: number): TrackEntry | undefined {
    const native = this.#state.tracks[track];
    return native && native.animation.name !== EMPTY_ANIMATION ? this.#entryOf(native) : undefined;
  }

  /** The only entry that affects the pose, if there is no other track, no crossfade and no option. */
  get sole(): spine.TrackEntry | undefined {
    if (this.#modified?.size) return undefined;
    let sole: spine.TrackEntry | undefined;
    for (const entry of this.#state.tracks) {
      if (entry && (sole || entry.mixingFrom || entry.delay > 0 || entry.alpha < 1)) return undefined;
      sole = entry ?? sole;
    }
    return sole?.animation.name === EMPTY_ANIMATION ? undefined : sole;
  }

  /** Steps time and fires events, without posing where it can. A crossfade ends only by being applied. */
  skip(seconds: number): void {
    const state = this.#state as StateInternals;
    state.update(seconds);
    if (state.tracks.some((entry) => entry?.mixingFrom)) {
      state.apply(this.#skeleton);
      return;
    }
    for (const entry of state.tracks) {
      if (!entry || entry.delay > 0) continue;
      const time = entry.getAnimationTime();
      const timeline = eventTimelineOf(entry.animation);
      if (timeline)
        this.#dialect.applyTimeline(timeline, this.#skeleton, entry.animationLast, time, state.events);
      state.queueEvents(entry, time);
      state.events.length = 0;
      entry.nextAnimationLast = time;
      entry.nextTrackLast = entry.trackTime;
    }
    state.queue.drain();
  }

  destroy(): void {
    this.onEvent = undefined;
    for (const entry of this.#entries.values()) entry.release();
    this.#entries.clear();
  }

  /** Before 4.3, an additive entry would accumulate on properties that no lower track keys, so those are reset first. */
  #trackModified(): Set<spine.TrackEntry> {
    const entries = new Set<spine.TrackEntry>();
    const apply = this.#state.apply.bind(this.#state);
    this.#state.apply = (skeleton) => {
      for (const { mixBlend, animation } of entries) {
        if (mixBlend !== MIX_BLEND_ADD) continue;
        for (const timeline of animation.timelines)
          this.#dialect.applyTimeline(timeline, skeleton, BEFORE_EVERY_KEY, BEFORE_EVERY_KEY, null);
      }
      return apply(skeleton);
    };
    return entries;
  }

  #entryOf(native: spine.TrackEntry): RigEntry {
    return cached(this.#entries, native, () => new RigEntry(native));
  }
}
