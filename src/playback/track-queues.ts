import type { SkeletonInfo } from '../ports/index.js';
import { Playback, TIME_SLACK } from './playback.js';
import type { Player } from './player.js';
import type { Program } from './program.js';

export interface PlayRequest {
  track?: number;
  loop?: boolean;
  /** Seconds of crossfade. */
  mix?: number;
}

/** A runtime walks every track up to the highest in use, in each frame. */
const LAST_TRACK = 999;

export class QueuedPlayback extends Playback {
  /** Seconds of crossfade into it, if not the usual. */
  mix: number | undefined;
  /** Set on one from `play`: hears whether it reached its end. */
  settle: ((finished: boolean) => void) | undefined;
}

interface TrackQueue {
  readonly index: number;
  /** What it plays when nothing interrupts. */
  declared: readonly string[];
  /** What it plays now, and then the rest. */
  playbacks: QueuedPlayback[];
  /** What the player has yet to be told: to begin the first, or to jump to its time. */
  pending: 'start' | 'seek' | undefined;
}

const sameNames = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((name, index) => name === b[index]);

/** What one skeleton is asked to play: a declared program, and the `play` calls that interrupt it. */
export class TrackQueues {
  /** Whether `applyTo` has anything to do. */
  pending = false;
  readonly #tracks: TrackQueue[] = [];
  readonly #info: SkeletonInfo;
  #once = false;

  constructor(info: SkeletonInfo) {
    this.#info = info;
  }

  /** What the lowest track in use plays. */
  get main(): Playback | undefined {
    return this.#tracks.find(({ playbacks }) => playbacks.length)?.playbacks[0];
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
    for (const track of this.#tracks) {
      const names = program[track.index] ?? [];
      if (sameNames(names, track.declared)) continue;
      this.#replace(track, this.#playbacksOf(track, (track.declared = names)));
      differs = true;
    }
    return differs;
  }

  /** Whether the last of each declared queue plays once, and does not loop. */
  setOnce(once: boolean): void {
    if (once === this.#once) return;
    this.#once = once;
    for (const track of this.#tracks) {
      const last = track.playbacks.at(-1);
      if (!last || last.settle) continue;
      const { playhead } = last;
      last.loop = !once;
      if (track.playbacks.length === 1 && track.pending !== 'start') this.#seek(track, playhead);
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
    const playback = new QueuedPlayback(this.#info, animation, track, loop);
    return new Promise((settle) =>
      this.#replace(this.#at(track), [Object.assign(playback, { mix, settle })]),
    );
  }

  seek(seconds: number): void {
    for (const track of this.#tracks) this.#seek(track, seconds);
  }

  /** Has a new player take up every track where it is. */
  resume(): void {
    for (const track of this.#tracks) if (track.playbacks.length) track.pending ??= 'seek';
    this.pending = true;
  }

  /** Ends every `play` that is under way, as interrupted. */
  interrupt(): void {
    for (const track of this.#tracks) if (track.playbacks[0]?.settle) this.#returnToDeclared(track);
  }

  /** Moves each track on from a one-shot that has ended: down its queue, or back to what was declared. */
  moveOn(): void {
    for (const track of this.#tracks) {
      const [first, ...rest] = track.playbacks;
      if (first?.passed) first.settle?.(true);
      if (!first?.finished) continue;
      if (first.settle) this.#returnToDeclared(track);
      else if (rest.length) this.#replace(track, rest);
    }
  }

  /** Tells a player what has changed. With `cuts`, nothing crossfades. */
  applyTo(player: Player<QueuedPlayback>, usualMix: number, cuts: boolean): void {
    this.pending = false;
    for (const track of this.#tracks) {
      const { index, pending } = track;
      if (!pending) continue;
      const [playback] = track.playbacks;
      const mix = cuts || pending === 'seek' ? 0 : (playback?.mix ?? usualMix);
      track.pending = undefined;
      if (mix === 0) {
        player.clear(index);
        player.restore();
      }
      if (playback) player.start(playback, mix);
      else if (mix > 0) player.fadeOut(index, mix);
      if (pending === 'seek') player.rig.resetPhysics();
    }
  }

  #replace(track: TrackQueue, playbacks: QueuedPlayback[]): void {
    track.playbacks[0]?.settle?.(false);
    track.playbacks = playbacks;
    track.pending = 'start';
    this.pending = true;
  }

  #returnToDeclared(track: TrackQueue): void {
    this.#replace(track, this.#playbacksOf(track, track.declared.slice(-1)));
  }

  #seek(track: TrackQueue, seconds: number): void {
    const [playback] = track.playbacks;
    if (!playback) return;
    const { loop, duration, finished } = playback;
    playback.time = loop && duration ? seconds % duration : Math.min(seconds, duration);
    playback.cycles = finished && seconds >= duration ? 1 : 0;
    track.pending = 'seek';
    this.pending = true;
  }

  #playbacksOf({ index }: TrackQueue, names: readonly string[]): QueuedPlayback[] {
    const loops = (place: number) => place === names.length - 1 && !this.#once;
    return names.map((name, place) => new QueuedPlayback(this.#info, name, index, loops(place)));
  }

  #at(index: number): TrackQueue {
    const found = this.#tracks.find((track) => track.index === index);
    if (found) return found;
    const track = { index, declared: [], playbacks: [], pending: undefined };
    this.#tracks.push(track);
    this.#tracks.sort((a, b) => a.index - b.index);
    return track;
  }
}
