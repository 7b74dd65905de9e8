import { PlayCalls, type CallsByTrack } from '../../playback/play-calls.js';
import type { PlayRequest } from '../../playback/play-request.js';
import type { Player } from '../../playback/player.js';
import type { AnimationName } from './names.js';
import { ClaimedPlayback, type TrackClaims } from './track-claims.js';

class Overlay extends ClaimedPlayback {
  /** The animations that the overlay stands in for. */
  replaces: readonly string[] = [];
  /** Those of them that it has taken off their tracks, to play again afterwards. */
  taken: ClaimedPlayback[] = [];
}

export type SavedOverlays = Record<'playing' | 'delayed', CallsByTrack<Overlay>>;

const NO_CLAIM = new Map();

/** Plays what `play()` asks of one spine, on tracks above all that its claims can use. States go on beneath. */
export class Overlays {
  readonly calls = new PlayCalls<Overlay>({
    begin: (overlay, replaced) => this.#begin(overlay, replaced),
    end: (overlay) => this.#end(overlay),
  });
  readonly #player: Player<ClaimedPlayback>;
  readonly #tracks: TrackClaims;
  readonly #onStop: (animation: string) => void;

  constructor(player: Player<ClaimedPlayback>, tracks: TrackClaims, onStop: (animation: string) => void) {
    this.#player = player;
    this.#tracks = tracks;
    this.#onStop = onStop;
  }

  play(named: AnimationName, request: PlayRequest, replaces: readonly string[]): Promise<boolean> {
    const { info } = this.#player.rig;
    const overlay = new Overlay(info, named, info.animations.size + (request.track ?? 0), NO_CLAIM, false);
    overlay.replaces = replaces;
    return this.calls.play(overlay, request);
  }

  has(playback: ClaimedPlayback): boolean {
    return playback instanceof Overlay;
  }

  /** Takes every overlay off the spine, and leaves its promise pending, for `restore` to go on with. */
  save(): SavedOverlays {
    const saved: SavedOverlays = { playing: new Map(), delayed: new Map() };
    for (const { playback } of this.calls.playing.values()) this.#player.clear(playback.track);
    moveCalls(this.calls, saved);
    return saved;
  }

  /** Moves saved overlays to this spine, which has the same skeleton. */
  restore(saved: SavedOverlays): void {
    for (const { playback } of saved.playing.values()) this.#player.start(playback, 0);
    moveCalls(saved, this.calls);
  }

  #mixOf({ mix = 0 }: Overlay): number {
    return this.#player.reducedMotion ? 0 : mix;
  }

  #begin(overlay: Overlay, replaced: Overlay | undefined): void {
    const mix = this.#mixOf(overlay);
    if (replaced) this.#release(replaced, mix > 0);
    overlay.taken = replaced?.taken ?? [];
    // A crossfade needs the replaced animations to fade from.
    for (const name of mix > 0 ? [] : overlay.replaces) {
      const playback = this.#tracks.find(name);
      if (!playback) continue;
      overlay.taken.push(playback);
      this.#tracks.undo(name);
    }
    this.#player.start(overlay, mix);
  }

  #end(overlay: Overlay): void {
    const mix = this.#mixOf(overlay);
    this.#release(overlay, mix > 0);
    if (mix > 0) this.#player.fadeOut(overlay.track, mix);
    for (const { named, loop } of overlay.taken) this.#tracks.play(named, 0, loop);
  }

  #release(overlay: Overlay, fades: boolean): void {
    if (!overlay.finished) {
      overlay.left = 'stopped';
      this.#onStop(overlay.animation);
    }
    if (fades) return;
    this.#player.clear(overlay.track);
    this.#player.restore(overlay.animation);
  }
}

function moveCalls(from: SavedOverlays, to: SavedOverlays): void {
  for (const kind of ['playing', 'delayed'] as const) {
    for (const [track, call] of from[kind]) to[kind].set(track, call);
    from[kind].clear();
  }
}
