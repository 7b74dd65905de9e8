import type { TrackEntry } from '../ports/index.js';

/** Ten steps of 0.1 s fall just short of a second, and runtimes keep durations as 32-bit floats. */
export const TIME_SLACK = 1e-5;

/** One animation's turn on a track. */
export interface Cue {
  readonly animation: string;
  readonly duration: number;
  loop: boolean;
  /** Seconds of crossfade into it, if not the usual. */
  readonly mix?: number;
  /** Set on a cue from `play`: hears whether it reached its end. */
  readonly settle?: (finished: boolean) => void;
}

/** What a track plays and how far it has come. It belongs to no rig, so it outlives a change of engine. */
export class Track {
  readonly index: number;
  /** The queue that it plays when nothing interrupts. */
  declared: readonly string[] = [];
  cue: Cue | undefined;
  queue: Cue[] = [];
  /** Seconds into the cue, counting on through loops. */
  time = 0;
  cycles = 0;
  ended = false;
  /** What the rig has yet to be told: to begin the cue, or to jump to its time. */
  pending: 'start' | 'seek' | undefined;
  /** Whether the cue's start has been reported. */
  announced = false;
  entry: TrackEntry | undefined;

  constructor(index: number) {
    this.index = index;
  }

  get playhead(): number {
    const { cue, time } = this;
    if (!cue?.duration) return 0;
    return cue.loop ? Math.max(0, time - this.cycles * cue.duration) : Math.min(time, cue.duration);
  }

  /** Seconds until the cue ends or comes round. */
  get remaining(): number {
    const { cue } = this;
    if (!cue || this.ended) return Infinity;
    return Math.max(0, (this.cycles + 1) * cue.duration - this.time);
  }

  /** Interrupts what it plays, and drops its queue. */
  replace(cues: readonly Cue[]): void {
    this.cue?.settle?.(false);
    this.queue = [...cues];
    this.next();
  }

  next(): void {
    this.cue = this.queue.shift();
    this.time = this.cycles = 0;
    this.ended = this.announced = false;
    this.pending = 'start';
  }

  seek(seconds: number): void {
    const { cue } = this;
    if (!cue) return;
    this.time = cue.loop && cue.duration ? seconds % cue.duration : Math.min(seconds, cue.duration);
    this.cycles = 0;
    this.ended &&= this.time >= cue.duration;
    this.pending = 'seek';
  }
}
