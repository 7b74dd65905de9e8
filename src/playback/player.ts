import type { Rect, Rig, SpinePort, TimelineEvent, TrackEntry } from '../ports/index.js';
import { LIMITS } from '../shared/limits.js';
import { union } from '../shared/rects.js';
import { TIME_SLACK, type Playback } from './playback.js';
import { SampledBounds } from './sampled-bounds.js';

/** How long physics keeps moving after a disturbance. */
const PHYSICS_SETTLE_SECONDS = 5;
/** Lands a step on the far side of an animation's end, where a key placed on the end has fired. */
const OVERSHOOT = 1e-9;
/** How far a skeleton may go beyond its sampled box, as a share of that box's longer side. */
const REACH_MARGIN = { plain: 0.1, loose: 1 };

/** An event of a playback. `passed` comes once, when the playback first counts as played. */
export type PlaybackReport<Each extends Playback = Playback> =
  | { type: 'start' | 'loop' | 'complete' | 'passed'; playback: Each }
  | { type: 'timeline'; playback: Each; event: TimelineEvent };

/** Plays animations on a rig, for a lone skeleton and for each spine of a layout. The owner chooses the animations and the tracks. */
export class Player<Each extends Playback = Playback> {
  readonly rig: Rig;
  /** Queued events. The owner delivers them after the runtime has returned, so that listeners may change anything. */
  readonly reports: PlaybackReport<Each>[] = [];
  /** Holds loops still, and takes one-shots straight to their end. */
  reducedMotion = false;
  /** Whether the rig has changed since it was last posed. */
  stale = true;

  readonly #port: SpinePort;
  /** Replaced, never changed, so that a listener may play or stop during a loop over it. */
  #playbacks: readonly Each[] = [];
  /** Animations that have left their tracks, and whose pose stays. */
  readonly #leftPosed = new Set<string>();
  #fadingSeconds = 0;
  #physicsSeconds = 0;
  #reach: { box: Rect | undefined } | undefined;

  constructor(rig: Rig, port: SpinePort) {
    this.rig = rig;
    this.#port = port;
    rig.onEvent = (entry, event) => this.#noteEvent(entry, event);
  }

  /** Lowest track first. */
  get playbacks(): readonly Each[] {
    return this.#playbacks;
  }

  /** Whether a step of some time would change the pose. */
  get moving(): boolean {
    if (this.#fadingSeconds > 0 || this.#physicsSeconds > 0) return true;
    for (const each of this.#playbacks)
      if (each.running && !(each.passed && this.#isStill(each))) return true;
    return false;
  }

  /** Seconds until the next cycle of any playback ends. */
  get secondsToEnd(): number {
    let seconds = Infinity;
    for (const each of this.#playbacks) if (!this.#isStill(each)) seconds = Math.min(seconds, each.remaining);
    return seconds;
  }

  /** For how many seconds `Rig.advanceTime` can replace `step` without missing a report. */
  get uneventfulSeconds(): number {
    if (this.stale || this.reducedMotion || this.#fadingSeconds > 0) return 0;
    const toEvent = this.rig.uneventfulSeconds;
    const toEnd = toEvent > 0 ? this.secondsToEnd : Infinity;
    return toEnd < Infinity ? Math.min(toEvent, toEnd) - 2 * TIME_SLACK : 0;
  }

  /** A runtime that is stepped by a loop's whole length sees no change of time, and fires nothing. */
  get longestStep(): number {
    let seconds = Infinity;
    for (const each of this.#playbacks) {
      if (each.loop && !this.#isStill(each)) seconds = Math.min(seconds, (each.length * 0.75) / each.rate);
    }
    return seconds;
  }

  /** The bounds of the rig's animations, in its present skins. */
  get sampled(): SampledBounds {
    return SampledBounds.of(this.#port, this.rig.data, this.rig.skins);
  }

  /** A box that holds the art and the bounding boxes of the present playbacks throughout, if one is known. */
  get reach(): Rect | undefined {
    if (this.#fadingSeconds > 0 || this.rig.isDriven) return undefined;
    return (this.#reach ??= { box: this.#measureReach() }).box;
  }

  /** Puts a playback on its track, at its time, over `mix` seconds of crossfade from what was there. */
  start(playback: Each, mix: number): void {
    const { animation, track, loop, time, span, additive } = playback;
    this.#playbacks = [...this.#others(track), playback].sort((a, b) => a.track - b.track);
    const custom = playback.createAnimation?.(this.rig);
    playback.entry = this.rig.play(track, animation, { loop, mix, span, additive, custom });
    playback.entry.alpha = playback.alpha;
    if (time > 0) playback.time = time;
    if (!playback.announced) this.reports.push({ type: 'start', playback });
    playback.announced = true;
    this.#fade(mix);
  }

  /** Takes a track to the setup pose, over some seconds. */
  fadeOut(track: number, mix: number): void {
    this.rig.fadeOut(track, mix);
    this.#playbacks = this.#others(track);
    this.#fade(mix);
  }

  /** Empties a track. The pose stays. */
  clear(track: number): void {
    this.rig.clearTrack(track);
    for (const each of this.#playbacks) if (each.track === track) this.#leftPosed.add(each.animation);
    this.#playbacks = this.#others(track);
    this.rig.hasLeftovers = this.#leftPosed.size > 0;
  }

  /** Resets the properties that an animation keys, or by default all of them, to setup. The tracks then apply over that. */
  restore(animation?: string): void {
    if (animation === undefined) {
      this.rig.toSetup();
      this.#leftPosed.clear();
    } else {
      this.rig.restore(animation);
      this.#leftPosed.delete(animation);
    }
    this.rig.hasLeftovers = this.#leftPosed.size > 0;
    this.shake();
  }

  /** Something other than time has changed the pose. */
  shake(): void {
    this.#wakePhysics();
    this.#reach = undefined;
    this.stale = true;
  }

  /** Applies pending changes without advancing time. */
  pose(): void {
    this.stale = false;
    this.rig.advance(0);
  }

  /**
   * A step beyond `longestStep` lands on the right pose, but leaves out reports. When unseen, or with more steps to come
   * before the next picture, the reports are the same but posing may be deferred.
   */
  step(seconds: number, seen: boolean, isLast = true): void {
    const jumps = this.reducedMotion && seconds > 0;
    let step = seconds;
    for (const each of this.#playbacks) {
      const isHeld = each.paused || this.#isStill(each);
      const remaining = isHeld ? Infinity : each.remaining;
      const entry = each.entry as TrackEntry;
      entry.timeScale = isHeld ? 0 : each.rate;
      entry.alpha = each.alpha;
      if (remaining < (jumps ? Infinity : seconds + TIME_SLACK)) step = Math.max(step, remaining + OVERSHOOT);
    }
    this.stale = !(seen && (isLast || this.rig.info.hasPhysics));
    // Physics works through a step in sixtieths of a second, and only the end of a long step affects the result.
    const unposed = this.stale ? step : step - PHYSICS_SETTLE_SECONDS;
    if (this.stale || unposed > 0) this.rig.skip(unposed);
    if (!this.stale) this.rig.advance(Math.min(step, PHYSICS_SETTLE_SECONDS));

    this.#fadingSeconds = this.reducedMotion ? 0 : this.#fadingSeconds - step;
    this.#physicsSeconds = this.reducedMotion ? 0 : this.#physicsSeconds - step;
    for (const each of this.#playbacks) this.#noteEnd(each);
  }

  #isStill(playback: Each): boolean {
    return playback.loop && (playback.length === 0 || this.reducedMotion);
  }

  #others(track: number): Each[] {
    return this.#playbacks.filter((each) => each.track !== track);
  }

  #fade(seconds: number): void {
    this.#fadingSeconds = Math.max(this.#fadingSeconds, seconds);
    this.shake();
  }

  #wakePhysics(): void {
    if (this.rig.info.hasPhysics && !this.reducedMotion) this.#physicsSeconds = PHYSICS_SETTLE_SECONDS;
  }

  #noteEvent(entry: TrackEntry, event: TimelineEvent): void {
    const playback = this.#playbacks.find((each) => each.entry === entry);
    if (playback && this.reports.length < LIMITS.eventsPerStep)
      this.reports.push({ type: 'timeline', playback, event });
  }

  #noteEnd(playback: Each): void {
    playback.shown = true;
    if (!this.#isStill(playback)) {
      if (playback.remaining > TIME_SLACK) return;
      const { cycles, length, time, span } = playback;
      const reached = Math.max(cycles + 1, length ? Math.floor(time / length) : (span?.repeat ?? 0));
      playback.cycles = Math.min(reached, span?.repeat ?? Infinity);
      // After a jump, a loop's time would be too large to count small steps in.
      if (playback.loop && reached > cycles + 1)
        Object.assign(playback, { time: time % length || 0, cycles: 0 });
      this.reports.push({ type: playback.finished ? 'complete' : 'loop', playback });
      this.#wakePhysics();
      if (!playback.loop && !playback.finished) return;
    }
    if (playback.passed || playback.paused) return;
    playback.passed = true;
    this.reports.push({ type: 'passed', playback });
  }

  #measureReach(): Rect | undefined {
    if (this.#playbacks.some((each) => each.alpha < 1 || each.additive || each.createAnimation !== undefined))
      return undefined;
    const names = new Set([...this.#leftPosed, ...this.#playbacks.map(({ animation }) => animation)]);
    const { sampled } = this;
    const box = union(sampled.overAll(names.size ? names : [undefined]), sampled.areas);
    if (!box || sampled.isRough) return undefined;
    const isLoose = names.size > 1 || this.rig.info.hasPhysics;
    const margin = REACH_MARGIN[isLoose ? 'loose' : 'plain'] * Math.max(box.width, box.height);
    const { x, y, width, height } = box;
    return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
  }
}
