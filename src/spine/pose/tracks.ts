import type { PlayOptions, RigListener, TimelineEvent, TrackEntry } from '../../ports/index.js';
import { isEventTimeline } from '../claims.js';
import { findNamed } from '../describe.js';
import type { Dialect } from '../dialects/dialect.js';
import type * as spine from '../spine-ts.js';

const EMPTY_ANIMATION = '<empty>';
const NEVER_APPLIED = -1;

/** The runtime pools its entries, so this lets go of one when it ends, and keeps its last values. */
class Entry implements TrackEntry {
  readonly track: number;
  readonly animation: string;
  readonly loop: boolean;
  #live: spine.TrackEntry | undefined;
  #clock: { trackTime: number; timeScale: number };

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

  release(): void {
    this.#clock = { trackTime: this.time, timeScale: this.timeScale };
    this.#live = undefined;
  }
}

/** What `AnimationState.apply` uses to fire events. */
interface StateInternals extends spine.AnimationState {
  events: spine.Event[];
  queue: { drain(): void };
  queueEvents(entry: spine.TrackEntry, animationTime: number): void;
}

type Notice = (listener: RigListener) => void;

const eventTimelines = new WeakMap<spine.Animation, spine.Timeline | undefined>();

function eventTimelineOf(animation: spine.Animation): spine.Timeline | undefined {
  if (!eventTimelines.has(animation))
    eventTimelines.set(animation, animation.timelines.find(isEventTimeline));
  return eventTimelines.get(animation);
}

function toTimelineEvent(keyed: spine.Event): TimelineEvent {
  const { data, intValue, floatValue, stringValue, volume, balance } = keyed;
  const event = { name: data.name, int: intValue, float: floatValue, string: stringValue ?? '' };
  return data.audioPath ? { ...event, audioPath: data.audioPath, volume, balance } : event;
}

/**
 * A skeleton's animation state. What the runtime reports waits until `notify`, so that no listener runs
 * inside the runtime, which survives neither a throw nor being destroyed there.
 */
export class Tracks {
  listener: RigListener | undefined;
  readonly #state: spine.AnimationState;
  readonly #skeleton: spine.Skeleton;
  readonly #dialect: Dialect;
  readonly #entries = new Map<spine.TrackEntry, Entry>();
  readonly #notices: Notice[] = [];
  #isNotifying = false;

  constructor(state: spine.AnimationState, skeleton: spine.Skeleton, dialect: Dialect) {
    this.#state = state;
    this.#skeleton = skeleton;
    this.#dialect = dialect;
    const note = (native: spine.TrackEntry, tell: (listener: RigListener, entry: Entry) => void) => {
      if (!this.listener || native.animation.name === EMPTY_ANIMATION) return;
      const entry = this.#entryOf(native);
      this.#notices.push((listener) => tell(listener, entry));
    };
    state.addListener({
      start: (native) => note(native, (listener, entry) => listener.start?.(entry)),
      complete: (native) => note(native, (listener, entry) => listener.complete?.(entry)),
      event: (native, event) =>
        note(native, (listener, entry) => listener.event?.(entry, toTimelineEvent(event))),
      dispose: (native) => {
        this.#entries.get(native)?.release();
        this.#entries.delete(native);
      },
    });
  }

  play(track: number, animation: string, { loop = false, mix = 0 }: PlayOptions = {}): TrackEntry {
    findNamed(this.#skeleton.data.animations, 'animation', animation);
    return this.#begin(this.#state.setAnimation(track, animation, loop), mix);
  }

  queue(track: number, animation: string, { loop = false, mix = 0 }: PlayOptions = {}): TrackEntry {
    findNamed(this.#skeleton.data.animations, 'animation', animation);
    const native = this.#state.addAnimation(track, animation, loop, 0);
    // The crossfade ends as the entry before it does.
    native.delay = Math.max(native.delay + native.mixDuration - mix, 0);
    return this.#begin(native, mix);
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

  /** The entry that alone makes the pose, with no other track and no crossfade. */
  get sole(): spine.TrackEntry | undefined {
    let sole: spine.TrackEntry | undefined;
    for (const entry of this.#state.tracks) {
      if (entry && (sole || entry.mixingFrom || entry.delay > 0)) return undefined;
      sole = entry ?? sole;
    }
    return sole?.animation.name === EMPTY_ANIMATION ? undefined : sole;
  }

  /** How long the sole entry has until its next timeline event, in this cycle. */
  secondsToEvent(): number {
    const entry = this.sole;
    if (!entry) return 0;
    const time = entry.getAnimationTime();
    const keys = eventTimelineOf(entry.animation)?.frames;
    let next = 0;
    while (keys && next < keys.length && (keys[next] as number) <= time) next++;
    return (keys?.[next] ?? Infinity) - time;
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

  /** Tells the listener what has happened. What it causes in turn is told after, as in the runtime. */
  notify(): void {
    if (this.#isNotifying || !this.#notices.length) return;
    this.#isNotifying = true;
    try {
      for (let notice; (notice = this.#notices.shift());) if (this.listener) notice(this.listener);
    } finally {
      this.#isNotifying = false;
    }
  }

  destroy(): void {
    this.listener = undefined;
    for (const entry of this.#entries.values()) entry.release();
    this.#entries.clear();
  }

  #begin(native: spine.TrackEntry, mix: number): TrackEntry {
    native.mixDuration = mix;
    const entry = this.#entryOf(native);
    this.notify();
    return entry;
  }

  #entryOf(native: spine.TrackEntry): Entry {
    const entry = this.#entries.get(native) ?? new Entry(native);
    this.#entries.set(native, entry);
    return entry;
  }
}
