import { LIMITS } from '../shared/limits.js';
import type { Actor } from '../stage/actor.js';
import type { PlaybackReport, Player } from './player.js';
import { SlicedStepper } from './sliced-stepper.js';
import type { TrackQueues } from './track-queues.js';

/** A step that is sure to exceed the event limit jumps after this many, or a crowd at such a speed would stall the page. */
const EVENTS_OF_HUGE_STEP = 10;

interface StepListener {
  /** Starts the pending changes of the tracks. With `cuts`, nothing crossfades. */
  applyTracks(cuts: boolean): void;
  report(report: PlaybackReport): void;
}

/** Steps the player and the track queues of one skeleton, for as long as its rig lasts. */
export class SkeletonStepper extends SlicedStepper {
  /** Whether user code holds the core's objects, and so may change them at any time. */
  isExposed = false;
  /** Set when the rig is gone, which a listener may cause in the middle of a step. */
  isStopped = false;
  /** How much longer nothing but the time changes. In a crowd, checking that anew would be most of a step's cost. */
  uneventfulSeconds = 0;

  readonly #actor: Actor;
  readonly #player: Player;
  readonly #tracks: TrackQueues;
  readonly #listener: StepListener;
  #isFrozen = false;

  constructor(actor: Actor, player: Player, tracks: TrackQueues, listener: StepListener) {
    super();
    this.#actor = actor;
    this.#player = player;
    this.#tracks = tracks;
    this.#listener = listener;
  }

  /** Whether another step would change anything. */
  get moving(): boolean {
    return this.uneventfulSeconds > 0 || this.#hasPendingWork || this.#needsTime;
  }

  /** `isDriven` says that a callback may change the pose in any step. */
  step(seconds: number, seen: boolean, isDriven: boolean): void {
    const actor = this.#actor;
    const player = this.#player;
    const reducedMotion = actor.stage?.reducedMotion ?? false;
    const isUneventful = seen && !reducedMotion && seconds > 0 && seconds < this.uneventfulSeconds;
    if (isUneventful && player.rig.advanceTime(seconds)) {
      this.uneventfulSeconds -= seconds;
      return actor.invalidate();
    }
    this.uneventfulSeconds = 0;
    player.reducedMotion = reducedMotion;
    if (this.isExposed) this.#yieldToUserCode(seconds === 0 && seen);
    const takesTime = seconds > 0 && (isDriven || this.#needsTime);
    if (!takesTime && !this.#hasPendingWork && !(player.stale && seen)) return;
    if (seen) actor.invalidate();
    this.#isFrozen = seconds === 0 && actor.frozen;
    this.stepInSlices(reducedMotion ? 0 : seconds, seen);
    if (
      !this.#hasPendingWork &&
      this.#tracks.secondsToStart === Infinity &&
      this.#tracks.catalog.easingStep === Infinity
    )
      this.uneventfulSeconds = player.uneventfulSeconds;
  }

  protected beginSlice(): number {
    // While time stands still, a crossfade would never be seen to start.
    if (this.#tracks.pending) this.#listener.applyTracks(this.#isFrozen || this.#player.reducedMotion);
    return Math.min(this.#secondsToChange, this.#player.longestStep, this.#tracks.catalog.easingStep);
  }

  protected secondsToJump(left: number, events: number): number {
    if (events < EVENTS_OF_HUGE_STEP) return 0;
    const isHuge = left > 2 * LIMITS.eventsPerStep * this.#player.longestStep;
    return isHuge || events >= LIMITS.eventsPerStep ? left : 0;
  }

  protected cutAtStop(jump: number): number {
    const ends = this.#player.playbacks.map((each) => each.remainingWithRepeats);
    return Math.min(jump, this.#tracks.secondsToStart, ...ends);
  }

  protected stepSlice(slice: number, seen: boolean, isLast: boolean): number {
    const player = this.#player;
    // With reduced motion, each slice takes a one-shot straight to its end.
    const seconds = player.reducedMotion && !this.#isFrozen ? this.#secondsToChange : slice;
    this.#tracks.catalog.advance?.(player.reducedMotion ? Infinity : slice, player.playbacks);
    player.step(seconds < Infinity ? seconds : 0, seen, isLast);
    this.#tracks.advance(seconds < Infinity ? seconds : 0);
    const { length } = player.reports;
    // A listener finds the pose of its event, and may change anything.
    for (let report; !this.isStopped && (report = player.reports.shift());) this.#listener.report(report);
    return length;
  }

  protected continues(left: number): boolean {
    return !this.isStopped && (left > 0 || this.#tracks.pending);
  }

  get #secondsToChange(): number {
    return Math.min(this.#player.secondsToEnd, this.#tracks.secondsToStart);
  }

  /** Whether a step of some time would change anything. */
  get #needsTime(): boolean {
    const { secondsToStart, catalog } = this.#tracks;
    return this.isExposed || this.#player.moving || Math.min(secondsToStart, catalog.easingStep) < Infinity;
  }

  /** Whether even a step of no time has something to start or to report. */
  get #hasPendingWork(): boolean {
    return this.#tracks.pending || this.#player.reports.length > 0;
  }

  /** User code may have taken a track over, or changed the pose while time stood still. */
  #yieldToUserCode(poses: boolean): void {
    const player = this.#player;
    for (const playback of player.playbacks)
      if (player.rig.current(playback.track) !== playback.entry) this.#tracks.abandon(playback);
    if (poses && !player.stale) player.pose();
  }
}
