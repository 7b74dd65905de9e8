import type { SkeletonInfo, TrackEntry } from '../ports/index.js';

/** Ten steps of 0.1 s fall just short of a second, and runtimes keep durations as 32-bit floats. */
export const TIME_SLACK = 1e-5;

/** One run of an animation on a track. It belongs to no rig, so it outlives a change of engine. */
export class Playback {
  readonly duration: number;
  /** How often it has reached its end. */
  cycles = 0;
  paused = false;
  /** Whether its start has been reported. */
  announced = false;
  /** Whether it has been through a step. */
  shown = false;
  /** Whether it counts as played once: it has reached its end, or is a loop that is held still. */
  passed = false;
  /** The rig's side of it, which keeps its time once a player has started it. */
  entry: TrackEntry | undefined;
  #startTime = 0;

  constructor(
    { animations }: SkeletonInfo,
    readonly animation: string,
    readonly track: number,
    public loop: boolean,
  ) {
    this.duration = animations.get(animation) ?? 0;
  }

  /** Seconds played, counting on through loops. Setting it fires no skipped event. */
  get time(): number {
    return this.entry?.time ?? this.#startTime;
  }
  set time(seconds: number) {
    if (this.entry) this.entry.time = seconds;
    else this.#startTime = seconds;
  }

  /** Seconds into the present cycle. */
  get playhead(): number {
    const { duration, time } = this;
    return this.loop && duration ? Math.max(0, time - this.cycles * duration) : Math.min(time, duration);
  }

  get finished(): boolean {
    return !this.loop && this.cycles > 0;
  }

  get running(): boolean {
    return !this.finished && !this.paused;
  }

  /** Seconds until it ends or comes round. */
  get remaining(): number {
    return this.running ? Math.max(0, (this.cycles + 1) * this.duration - this.time) : Infinity;
  }
}
