import type { Claim, TrackEntry } from '../../ports/index.js';
import { TIME_SLACK } from '../../playback/track.js';
import type { AnimationName } from './names.js';

/** One run of an animation on a track. */
export class Playback {
  /** Resolves at the end of the first cycle, or when the run is cut short. */
  readonly done: Promise<void>;
  resolve!: () => void;
  cycles = 0;
  paused = false;
  /** Whether it has been through a frame. Until then it can be taken back without a trace. */
  shown = false;
  /** How it left its track, once it has. */
  left: 'stopped' | 'displaced' | undefined;
  /** The animations whose events and `_next_` led to this one. Kept only while motion is reduced. */
  causes: readonly string[] = [];

  constructor(
    readonly animation: AnimationName,
    readonly duration: number,
    readonly claim: Claim,
    readonly entry: TrackEntry,
  ) {
    this.done = new Promise((resolve) => (this.resolve = resolve));
  }

  get finished(): boolean {
    return !this.animation.loop && this.cycles > 0;
  }

  get running(): boolean {
    return !this.finished && !this.paused;
  }

  /** Seconds until it ends or comes round. A loop of no length comes round once. */
  get remaining(): number {
    if (!this.running || (this.duration === 0 && this.cycles > 0)) return Infinity;
    return Math.max(0, (this.cycles + 1) * this.duration - this.entry.time);
  }

  /** A loop is held just short of its end, where it would come round. */
  jumpToEnd(): void {
    const { loop } = this.animation;
    this.entry.time = loop ? Math.max(0, this.duration - TIME_SLACK) : this.duration;
    this.paused = loop;
    this.cycles = loop ? 0 : 1;
    this.shown = true;
    this.resolve();
  }

  /** Counts the cycles that the last step completed, and says whether there were any. */
  countCycles(): boolean {
    if (this.remaining > TIME_SLACK) return false;
    this.cycles = Math.max(this.cycles + 1, this.duration && Math.floor(this.entry.time / this.duration));
    return true;
  }
}
