import type { Rig, SpinePort, TimelineEvent, TrackEntry } from '../../ports/index.js';
import { TIME_SLACK } from '../../playback/track.js';
import { collide } from './claims.js';
import { AnimationIndex, type AnimationName } from './names.js';
import { Playback } from './playback.js';

/** Physics goes on swinging for a while after whatever shook it. */
const PHYSICS_SETTLE_SECONDS = 5;
/** Lands a step on the far side of an animation's end, where a key placed on the end has fired. */
const OVERSHOOT = 1e-9;

/** Something that a playback did. It is told after the runtime has returned, so listeners may do anything. */
export type Report =
  | { type: 'start' | 'loop' | 'complete' | 'next'; playback: Playback }
  | { type: 'timeline'; playback: Playback; event: TimelineEvent };

export interface StepOptions {
  /** Unseen, a step fires the same events but may leave the posing for later. */
  seen: boolean;
  reducedMotion: boolean;
}

/** One spine's tracks. An animation takes the track of whatever it collides with, or else a free one. */
export class ClaimedTracks {
  readonly names: AnimationIndex;
  readonly reports: Report[] = [];
  /** Whether the rig has changed since it was last posed. */
  stale = true;
  readonly #rig: Rig;
  readonly #port: SpinePort;
  readonly #onLeave: (animation: string, displaced: boolean) => void;
  /** Lowest track first. Replaced, never changed, so that a callback may play or stop during a loop over it. */
  #playbacks: readonly Playback[] = [];
  /** What has been played and not stopped since. A displaced animation may have left a sound behind. */
  readonly #unstopped = new Set<string>();
  #settlingSeconds = 0;

  constructor(rig: Rig, port: SpinePort, onLeave: (animation: string, displaced: boolean) => void) {
    this.names = AnimationIndex.of(rig.info);
    this.#rig = rig;
    this.#port = port;
    this.#onLeave = onLeave;
    rig.listener = { event: (entry, event) => this.#record(entry, event) };
  }

  get playbacks(): readonly Playback[] {
    return this.#playbacks;
  }

  /** A step stops where a `_next_` is due, and short of a loop's length, over which a runtime fires nothing. */
  get longestStep(): number {
    let seconds = Infinity;
    for (const { animation, cycles, duration, remaining } of this.#playbacks) {
      if (animation.next && cycles === 0) seconds = Math.min(seconds, remaining);
      if (animation.loop && duration > 0) seconds = Math.min(seconds, duration * 0.75);
    }
    return seconds;
  }

  isMoving(reducedMotion: boolean): boolean {
    if (this.#settlingSeconds > 0) return true;
    for (const { remaining, cycles } of this.#playbacks)
      if (remaining < Infinity && !(reducedMotion && cycles > 0)) return true;
    return false;
  }

  find(name: string): Playback | undefined {
    return this.#playbacks.find(({ animation }) => animation.name === name);
  }

  /** Starts an animation from its beginning, over `mix` seconds of crossfade. */
  play(animation: AnimationName, mix: number): Playback {
    const rig = this.#rig;
    const { name, loop } = animation;
    const claim = this.#port.claimOf(rig.data, name);
    const rivals = this.#playbacks.filter(
      (other) => other.animation === animation || collide(claim, other.claim),
    );
    const replaced = rivals.pop();
    const track = replaced?.entry.track ?? this.#freeTrack();

    for (const rival of rivals) this.#clear(rival, 'stopped');
    if (replaced && mix > 0) this.#forget(replaced, 'displaced');
    else if (replaced) {
      this.#clear(replaced, 'displaced');
      if (replaced.animation !== animation) rig.restore(replaced.claim);
    } else if (mix > 0) {
      // An empty animation gives the first on a track something to fade in from.
      rig.fadeOut(track, 0);
      rig.skip(0);
    }

    const duration = rig.info.animations.get(name) ?? 0;
    const playback = new Playback(animation, duration, claim, rig.play(track, name, { loop, mix }));
    this.#playbacks = [...this.#playbacks, playback].sort((a, b) => a.entry.track - b.entry.track);
    this.#unstopped.add(name);
    this.reports.push({ type: 'start', playback });
    this.shake(mix);

    for (const rival of rivals) this.#onLeave(rival.animation.name, false);
    if (replaced) this.#onLeave(replaced.animation.name, true);
    return playback;
  }

  /** Takes an animation off its track. The pose stays. */
  stop(name: string): void {
    const playback = this.find(name);
    if (playback) this.#clear(playback, 'stopped');
    if (this.#unstopped.delete(name)) this.#onLeave(name, false);
  }

  stopAll(): void {
    for (const name of [...this.#unstopped]) this.stop(name);
  }

  /** Returns to setup what an animation writes. The tracks that remain then have their say. */
  restore(name: string): void {
    this.#rig.restore(this.#port.claimOf(this.#rig.data, name));
    this.shake();
  }

  /** Something has changed the pose, and may go on doing so for some seconds. */
  shake(seconds = 0): void {
    const swinging = this.#rig.info.hasPhysics ? PHYSICS_SETTLE_SECONDS : 0;
    this.#settlingSeconds = Math.max(this.#settlingSeconds, seconds, swinging);
    this.stale = true;
  }

  /** Shows what has changed, in no time. */
  pose(): void {
    this.stale = false;
    this.#rig.advance(0);
  }

  step(seconds: number, { seen, reducedMotion }: StepOptions): void {
    let step = seconds;
    for (const playback of this.#playbacks) {
      const { remaining } = playback;
      const isHeld = playback.paused || (reducedMotion && playback.animation.loop);
      playback.entry.timeScale = isHeld ? 0 : 1;
      playback.shown = true;
      const reachesEnd = reducedMotion ? remaining < Infinity : remaining - seconds < TIME_SLACK;
      if (seconds > 0 && reachesEnd && !isHeld) step = Math.max(step, remaining + OVERSHOOT);
    }
    this.stale = !seen;
    if (seen || this.#rig.info.hasPhysics) this.#rig.advance(step);
    else this.#rig.skip(step);

    this.#settlingSeconds = reducedMotion ? 0 : this.#settlingSeconds - step;
    for (const playback of this.#playbacks) this.#noteEnd(playback, reducedMotion && seconds > 0);
  }

  #noteEnd(playback: Playback, holdsLoops: boolean): void {
    const { loop, next } = playback.animation;
    const isFirst = playback.cycles === 0;
    if (playback.countCycles()) {
      this.reports.push({ type: loop ? 'loop' : 'complete', playback });
      if (this.#rig.info.hasPhysics && !holdsLoops) this.#settlingSeconds = PHYSICS_SETTLE_SECONDS;
    } else if (holdsLoops && loop && isFirst && !playback.paused) playback.cycles = 1;
    else return;
    if (isFirst && next) this.reports.push({ type: 'next', playback });
    playback.resolve();
  }

  #record(entry: TrackEntry, event: TimelineEvent): void {
    const playback = this.#playbacks.find((each) => each.entry === entry);
    if (playback) this.reports.push({ type: 'timeline', playback, event });
  }

  #freeTrack(): number {
    const gap = this.#playbacks.findIndex(({ entry }, index) => entry.track !== index);
    return gap < 0 ? this.#playbacks.length : gap;
  }

  #clear(playback: Playback, how: Playback['left']): void {
    this.#rig.clearTrack(playback.entry.track);
    if (how === 'stopped' && !playback.shown) this.restore(playback.animation.name);
    this.#forget(playback, how);
  }

  #forget(playback: Playback, how: Playback['left']): void {
    this.#playbacks = this.#playbacks.filter((other) => other !== playback);
    playback.left = how;
    playback.resolve();
  }
}
