import type { Rig, SkeletonInfo, Span, TrackEntry } from '../ports/index.js';
import type { PlayRequest } from './play-request.js';

/** Ten steps of 0.1 s fall just short of a second, and runtimes keep durations as 32-bit floats. */
export const TIME_SLACK = 1e-5;

/** One run of an animation on a track. A playback belongs to no rig, and so outlives a change of engine. */
export class Playback {
  /** In the entry's time, as are `time`, `span` and `length`. */
  readonly duration: number;
  /** The number of completed cycles. */
  cycles = 0;
  paused = false;
  speed = 1;
  alpha = 1;
  additive = false;
  /** Seconds left until the start. */
  delay = 0;
  /** Seconds of crossfade into this playback, in place of the default. */
  mix: number | undefined;
  /** By default, the whole animation, forwards. */
  span: Span | undefined;
  /** Whether the start has been reported. */
  announced = false;
  /** Whether the playback has been stepped at least once. */
  shown = false;
  /** Whether the playback counts as played once: it has reached its end, or is a loop that is held still. */
  passed = false;
  /** The rig's track entry, which holds the time once a player has started the playback. */
  entry: TrackEntry | undefined;
  /** The `<spine-state>` that the playback is a part of. */
  state: string | undefined;
  /** Which part of that state, unless it is the main animation. */
  transition: 'enter' | 'exit' | undefined;
  #startTime = 0;

  constructor(
    { animations }: Pick<SkeletonInfo, 'animations'>,
    readonly animation: string,
    readonly track: number,
    public loop = false,
  ) {
    this.duration = animations.get(animation) ?? 0;
  }

  /** The seconds that one unit of the entry's time lasts. It is 1, except for a blend, whose entry counts cycles. */
  get stretch(): number {
    return 1;
  }

  /** The length of the whole animation. */
  get seconds(): number {
    return this.duration * this.stretch;
  }

  /** The entry's time for each second of the player's. */
  get rate(): number {
    return this.speed / this.stretch;
  }

  /** Builds the core's animation, for a name that the export lacks. */
  createAnimation?(rig: Rig): object;

  /** Applies the options of a `play` call, before the start. */
  configure(request: PlayRequest): void {
    const { duration, stretch } = this;
    const repeat = request.repeat ?? (request.loop ? Infinity : 1);
    const first = Math.min((request.from ?? 0) / stretch, duration);
    const last = Math.min((request.to ?? Infinity) / stretch, duration);
    const [from, to] = request.reverse && first < last ? [last, first] : [first, last];
    this.loop = repeat === Infinity;
    if (from !== 0 || to !== duration || (repeat > 1 && !this.loop)) this.span = { from, to, repeat };
    this.speed = request.speed ?? 1;
    this.alpha = request.alpha ?? 1;
    this.additive = Boolean(request.additive);
    this.delay = request.delay ?? 0;
    this.mix = request.mix;
  }

  /** The length of one cycle. */
  get length(): number {
    return this.span ? Math.abs(this.span.to - this.span.from) : this.duration;
  }

  /** Seconds played, counting on through loops. Setting it fires no skipped event. */
  get time(): number {
    return this.entry?.time ?? this.#startTime;
  }
  set time(seconds: number) {
    if (this.entry) this.entry.time = seconds;
    else this.#startTime = seconds;
  }

  /** The position within the animation, in seconds. */
  get playhead(): number {
    const { length, time, span } = this;
    const played = this.finished ? length : Math.min(Math.max(0, time - this.cycles * length), length);
    return (span ? span.from + Math.sign(span.to - span.from) * played : played) * this.stretch;
  }

  get finished(): boolean {
    return !this.loop && this.cycles >= (this.span?.repeat ?? 1);
  }

  get running(): boolean {
    return !this.finished && !this.paused && this.speed > 0;
  }

  /** Seconds of the player's time until the present cycle ends. */
  get remaining(): number {
    return this.running ? Math.max(0, (this.cycles + 1) * this.length - this.time) / this.rate : Infinity;
  }

  /** Seconds of the player's time until the last repeat ends. */
  get remainingWithRepeats(): number {
    const repeats = (this.span?.repeat ?? 1) - this.cycles - 1;
    return this.loop || !this.running ? Infinity : this.remaining + (repeats * this.length) / this.rate;
  }

  /** Moves the playhead, and fires no skipped event. A finished playback restarts, unless the seek is to its end. */
  seek(seconds: number): void {
    const { length, span, loop, finished } = this;
    const time = seconds / this.stretch;
    const played = Math.max(0, span ? (time - span.from) * Math.sign(span.to - span.from) : time);
    if (finished && played >= length) return void (this.time = this.cycles * length);
    if (finished || loop || !span) this.cycles = 0;
    // A loop is put just short of its end, or it would wrap to 0.
    const inLoop = Math.abs(played - length) < TIME_SLACK ? length - 2 * TIME_SLACK : played % length;
    this.time = loop && length ? inLoop : this.cycles * length + Math.min(played, length);
  }
}
