import type { PlayRequest } from '../../playback/play-request.js';
import { TIME_SLACK } from '../../playback/playback.js';
import type { Player } from '../../playback/player.js';
import type { AnimationName } from './names.js';
import { ClaimedPlayback, type TrackClaims } from './track-claims.js';

interface Overlay {
  readonly playback: ClaimedPlayback;
  readonly mix: number;
  /** The animations that it stands in for. */
  readonly replaces: readonly string[];
  /** Those of them that it has taken off their tracks, to play again afterwards. */
  taken: ClaimedPlayback[];
}

/** The overlays of one spine, by the track that the caller named. */
export type SavedOverlays = Record<'playing' | 'delayed', Map<number, Overlay>>;

const NO_CLAIM = new Map();

/** Plays what `play()` asks of one spine, on tracks above all that its claims can use. States go on beneath. */
export class Overlays {
  readonly #player: Player<ClaimedPlayback>;
  readonly #tracks: TrackClaims;
  readonly #onStop: (animation: string) => void;
  /** Both by the track that the caller named. */
  readonly #playing = new Map<number, Overlay>();
  readonly #delayed = new Map<number, Overlay>();

  constructor(player: Player<ClaimedPlayback>, tracks: TrackClaims, onStop: (animation: string) => void) {
    this.#player = player;
    this.#tracks = tracks;
    this.#onStop = onStop;
  }

  /** Whether none plays or waits, as on most spines in most frames. */
  get idle(): boolean {
    return !this.#playing.size && !this.#delayed.size;
  }

  get waits(): boolean {
    return this.#delayed.size > 0;
  }

  /** Until one begins or ends. */
  get secondsToChange(): number {
    let seconds = Infinity;
    for (const { playback } of this.#delayed.values()) seconds = Math.min(seconds, playback.delay);
    for (const { playback } of this.#playing.values()) seconds = Math.min(seconds, playback.remaining);
    return seconds;
  }

  /** Resolves with whether it reached its end, or a loop's first. */
  async play(named: AnimationName, request: PlayRequest, replaces: readonly string[]): Promise<boolean> {
    const { track = 0, loop = false, mix = 0 } = request;
    const { info } = this.#player.rig;
    const playback = new ClaimedPlayback(info, named, info.animations.size + track, NO_CLAIM, loop);
    playback.shape(request);
    this.#delayed.get(track)?.playback.resolve();
    this.#delayed.set(track, { playback, mix, replaces, taken: [] });
    this.advance(0);
    await playback.done;
    return playback.passed;
  }

  /** Ends the one on a track, or all. */
  stop(only?: number): void {
    for (const track of only === undefined ? [...this.#delayed.keys(), ...this.#playing.keys()] : [only]) {
      this.#delayed.get(track)?.playback.resolve();
      this.#delayed.delete(track);
      this.#end(track);
    }
  }

  /** Takes every overlay off the spine, and leaves its promise pending, for `restore` to go on with. */
  save(): SavedOverlays {
    const saved = { playing: new Map(this.#playing), delayed: new Map(this.#delayed) };
    for (const { playback } of this.#playing.values()) this.#player.clear(playback.track);
    this.#playing.clear();
    this.#delayed.clear();
    return saved;
  }

  /** Moves saved overlays to this spine, which has the same skeleton. */
  restore({ playing, delayed }: SavedOverlays): void {
    for (const [track, overlay] of delayed) this.#delayed.set(track, overlay);
    for (const [track, overlay] of playing) {
      this.#playing.set(track, overlay);
      this.#player.start(overlay.playback, 0);
    }
    playing.clear();
    delayed.clear();
  }

  advance(seconds: number): void {
    for (const [track, { playback }] of this.#playing) if (playback.finished) this.#end(track);
    for (const [track, overlay] of this.#delayed)
      if ((overlay.playback.delay -= seconds) < TIME_SLACK) this.#begin(track, overlay);
  }

  #begin(track: number, overlay: Overlay): void {
    const [player, tracks] = [this.#player, this.#tracks];
    const mix = player.reducedMotion ? 0 : overlay.mix;
    this.#delayed.delete(track);
    overlay.taken = this.#release(track, mix > 0)?.taken ?? [];
    // A crossfade needs them to fade from.
    for (const name of mix > 0 ? [] : overlay.replaces) {
      const playback = tracks.find(name);
      if (!playback) continue;
      overlay.taken.push(playback);
      tracks.stop(name);
      player.restore(name);
    }
    this.#playing.set(track, overlay);
    player.start(overlay.playback, mix);
  }

  #end(track: number): void {
    const mix = this.#player.reducedMotion ? 0 : (this.#playing.get(track)?.mix ?? 0);
    const overlay = this.#release(track, mix > 0);
    if (overlay && mix > 0) this.#player.fadeOut(overlay.playback.track, mix);
    for (const { named, loop } of overlay?.taken ?? []) this.#tracks.play(named, 0, loop);
  }

  #release(track: number, fades: boolean): Overlay | undefined {
    const overlay = this.#playing.get(track);
    if (!overlay) return undefined;
    const { playback } = overlay;
    this.#playing.delete(track);
    playback.resolve();
    if (!playback.finished) {
      playback.left = 'stopped';
      this.#onStop(playback.animation);
    }
    if (!fades) {
      this.#player.clear(playback.track);
      this.#player.restore(playback.animation);
    }
    return overlay;
  }
}
