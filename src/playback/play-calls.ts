import type { PlayRequest } from './play-request.js';
import { TIME_SLACK, type Playback } from './playback.js';

/** Puts the playbacks of `play()` calls on their tracks, and takes them off. */
export interface PlayTarget<Each> {
  /** `replaced` is the call that was playing on that track, which gets no `end`. */
  begin(playback: Each, replaced: Each | undefined): void;
  end(playback: Each): void;
}

/** Calls by the track that the caller named. */
export type CallsByTrack<Each> = Map<number, { playback: Each; resolve: (finished: boolean) => void }>;

/** The `play()` calls of one skeleton, lone or in a layout: their delays, their promises and their ends. */
export class PlayCalls<Each extends Playback> {
  readonly playing: CallsByTrack<Each> = new Map();
  readonly delayed: CallsByTrack<Each> = new Map();
  readonly #target: PlayTarget<Each>;

  constructor(target: PlayTarget<Each>) {
    this.#target = target;
  }

  /** Seconds until the next delayed call begins. */
  get secondsToStart(): number {
    if (!this.delayed.size) return Infinity;
    return Math.min(...Array.from(this.delayed.values(), ({ playback }) => playback.delay));
  }

  /** Resolves with whether the animation reached its end, or for a loop the end of its first cycle. */
  play(playback: Each, request: PlayRequest): Promise<boolean> {
    const track = request.track ?? 0;
    playback.configure(request);
    take(this.delayed, track);
    return new Promise((resolve) => {
      this.delayed.set(track, { playback, resolve });
      this.advance(0);
    });
  }

  /** Interrupts the calls of one track, or of all. */
  stop(only?: number): void {
    for (const track of only === undefined ? [...this.delayed.keys(), ...this.playing.keys()] : [only]) {
      take(this.delayed, track);
      this.#end(track);
    }
  }

  /** Forgets the call on a track that the target has given to something else. */
  release(track: number): Each | undefined {
    return take(this.playing, track);
  }

  /** After a step: ends the calls that have finished, and begins those whose delay is over. */
  advance(seconds: number): void {
    if (!this.playing.size && !this.delayed.size) return;
    for (const [track, { playback, resolve }] of this.playing) {
      if (playback.passed) resolve(true);
      if (playback.finished) this.#end(track);
    }
    for (const [track, call] of this.delayed) {
      if ((call.playback.delay -= seconds) > TIME_SLACK) continue;
      const replaced = this.release(track);
      this.delayed.delete(track);
      this.playing.set(track, call);
      this.#target.begin(call.playback, replaced);
    }
  }

  #end(track: number): void {
    const playback = this.release(track);
    if (playback) this.#target.end(playback);
  }
}

/** Removes a call and settles its promise. */
function take<Each extends Playback>(calls: CallsByTrack<Each>, track: number): Each | undefined {
  const call = calls.get(track);
  calls.delete(track);
  call?.resolve(call.playback.passed);
  return call?.playback;
}
