import type { SkeletonInfo } from '../ports/index.js';
import type { Program } from './program.js';
import { TIME_SLACK, Track, type Cue } from './track.js';

export interface PlayRequest {
  track?: number;
  loop?: boolean;
  /** Seconds of crossfade. */
  mix?: number;
}

/** A runtime walks every track up to the highest in use, in each frame. */
const LAST_TRACK = 999;

const sameNames = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((name, index) => name === b[index]);

/** What one skeleton is asked to play: a declared program, and the `play` calls that interrupt it. */
export class Tracks {
  readonly all: Track[] = [];
  readonly #info: SkeletonInfo;
  #once = false;

  constructor(info: SkeletonInfo) {
    this.#info = info;
  }

  /** The lowest track that plays something. */
  get main(): Track | undefined {
    return this.all.find((track) => track.cue);
  }

  /** Whether another export has the same animations, so that these tracks can go on with it. */
  fit({ animations }: SkeletonInfo): boolean {
    const own = this.#info.animations;
    const isSame = ([name, seconds]: [string, number]) =>
      Math.abs(seconds - (own.get(name) ?? NaN)) < TIME_SLACK;
    return animations === own || (animations.size === own.size && [...animations].every(isSame));
  }

  /** Restarts only the tracks whose queue differs, and says whether any did. */
  declare(program: Program): boolean {
    let differs = false;
    program.forEach((_, index) => this.#at(index));
    for (const track of this.all) {
      const names = program[track.index] ?? [];
      if (sameNames(names, track.declared)) continue;
      track.declared = names;
      track.replace(this.#cuesOf(names));
      differs = true;
    }
    return differs;
  }

  /** Whether the last of each declared queue plays once, and does not loop. */
  setOnce(once: boolean): void {
    if (once === this.#once) return;
    this.#once = once;
    for (const track of this.all) {
      const last = track.queue.at(-1) ?? track.cue;
      if (!last || last.settle) continue;
      const { playhead } = track;
      last.loop = !once;
      if (last === track.cue && track.pending !== 'start') track.seek(playhead);
    }
  }

  /** Resolves with whether the animation reached its end, or for a loop the end of its first cycle. */
  play(animation: string, { track = 0, loop = false, mix }: PlayRequest = {}): Promise<boolean> {
    if (!(Number.isInteger(track) && track >= 0 && track <= LAST_TRACK)) {
      throw new RangeError(`play() takes a track from 0 to ${LAST_TRACK}, and was given ${track}.`);
    }
    if (mix !== undefined && !(mix >= 0 && mix < Infinity)) {
      throw new RangeError(`play() takes a mix of 0 or more seconds, and was given ${mix}.`);
    }
    return new Promise((settle) => this.#at(track).replace([{ ...this.#cue(animation, loop), mix, settle }]));
  }

  /** Moves a track on from a one-shot that has ended: down its queue, or back to what was declared. */
  moveOn(track: Track): void {
    if (track.cue?.settle) track.queue = this.#cuesOf(track.declared.slice(-1));
    if (track.cue?.settle || track.queue.length) track.next();
  }

  seek(seconds: number): void {
    for (const track of this.all) track.seek(seconds);
  }

  /** Ends every `play` that is under way, as interrupted. */
  interrupt(): void {
    for (const track of this.all)
      if (track.cue?.settle) track.replace(this.#cuesOf(track.declared.slice(-1)));
  }

  #cuesOf(names: readonly string[]): Cue[] {
    return names.map((name, index) => this.#cue(name, index === names.length - 1 && !this.#once));
  }

  #cue(animation: string, loop: boolean): Cue {
    return { animation, loop, duration: this.#info.animations.get(animation) ?? 0 };
  }

  #at(index: number): Track {
    const found = this.all.find((track) => track.index === index);
    if (found) return found;
    const track = new Track(index);
    this.all.push(track);
    this.all.sort((a, b) => a.index - b.index);
    return track;
  }
}
