import { Playback, TIME_SLACK } from '../../playback/playback.js';
import type { Player } from '../../playback/player.js';
import type { Claim, SkeletonInfo } from '../../ports/index.js';
import { claimOf } from '../../spine/claims.js';
import { collide } from './claims.js';
import { animationIndexOf, type AnimationIndex, type AnimationName } from './names.js';

export class ClaimedPlayback extends Playback {
  /** Resolves at the end of the first cycle, or when the run is cut short. */
  readonly done: Promise<void>;
  resolve!: () => void;
  /** How the playback left its track, once it has. */
  left: 'stopped' | 'displaced' | undefined;
  /** The animations whose events and `_next_` led to this one. Kept only while motion is reduced. */
  causes: readonly string[] = [];

  constructor(
    info: SkeletonInfo,
    readonly named: AnimationName,
    track: number,
    readonly claim: Claim,
    loop: boolean,
  ) {
    super(info, named.name, track, loop);
    this.done = new Promise((resolve) => (this.resolve = resolve));
  }

  /** Gives up the function that resolves `done`, so that the promise outlives this playback. */
  takeResolver(): () => void {
    const { resolve } = this;
    this.resolve = () => undefined;
    return resolve;
  }

  /** A loop is held just short of its end, where it would come round. */
  jumpToEnd(): void {
    const { loop, duration } = this;
    this.time = loop ? Math.max(0, duration - TIME_SLACK) : duration;
    Object.assign(this, { paused: loop, cycles: loop ? 0 : 1, passed: !loop, shown: true });
    this.resolve();
  }
}

/** Chooses one spine's tracks. An animation takes the track of whatever it collides with, or else a free one. */
export class TrackClaims {
  readonly names: AnimationIndex;
  readonly #player: Player<ClaimedPlayback>;
  readonly #onLeave: (animation: string, displaced: boolean) => void;
  /** The animations played and not stopped since. A displaced one may still have a sound playing. */
  readonly #unstopped = new Set<string>();
  /** The animations that may have left a pose behind. */
  readonly #played = new Set<string>();

  constructor(player: Player<ClaimedPlayback>, onLeave: (animation: string, displaced: boolean) => void) {
    this.names = animationIndexOf(player.rig.info);
    this.#player = player;
    this.#onLeave = onLeave;
  }

  find(name: string): ClaimedPlayback | undefined {
    return this.#claimed.find(({ animation }) => animation === name);
  }

  /** Starts an animation from its beginning, over `mix` seconds of crossfade. */
  play(named: AnimationName, mix: number, loop = named.loop): ClaimedPlayback {
    const player = this.#player;
    const claim = claimOf(player.rig, named.name);
    const rivals = this.#claimed.filter((other) => other.named === named || collide(claim, other.claim));
    const replaced = rivals.pop();
    const track = replaced?.track ?? this.#freeTrack();

    for (const rival of rivals) this.#stop(rival);
    if (replaced) leave(replaced, 'displaced');
    if (replaced && mix === 0) {
      player.clear(track);
      if (replaced.named !== named) player.restore(replaced.animation);
    }
    const playback = new ClaimedPlayback(player.rig.info, named, track, claim, loop);
    player.start(playback, mix);
    this.#unstopped.add(named.name);
    this.#played.add(named.name);

    for (const rival of rivals) this.#onLeave(rival.animation, false);
    if (replaced) this.#onLeave(replaced.animation, true);
    return playback;
  }

  /** Takes an animation off its track. The pose stays. */
  stop(name: string): void {
    const playback = this.find(name);
    if (playback) this.#stop(playback);
    if (this.#unstopped.delete(name)) this.#onLeave(name, false);
  }

  /** `stop`, and then the setup pose for what the animation keys. */
  undo(name: string): void {
    this.stop(name);
    this.#player.restore(name);
  }

  stopAll(): void {
    for (const name of [...this.#unstopped]) this.stop(name);
  }

  /** Stops everything, and returns what was keyed to setup. A bone that was posed by hand stays. */
  undoAll(): void {
    this.stopAll();
    for (const name of this.#played) this.#player.restore(name);
    this.#played.clear();
  }

  /** The playbacks that are not overlays. Overlays use the tracks from the number of animations upward. */
  get #claimed(): ClaimedPlayback[] {
    return this.#player.playbacks.filter(({ track }) => track < this.names.all.size);
  }

  #freeTrack(): number {
    const playbacks = this.#claimed;
    const gap = playbacks.findIndex(({ track }, index) => track !== index);
    return gap < 0 ? playbacks.length : gap;
  }

  #stop(playback: ClaimedPlayback): void {
    this.#player.clear(playback.track);
    // An animation that was never drawn leaves no pose behind.
    if (!playback.shown) this.#player.restore(playback.animation);
    leave(playback, 'stopped');
  }
}

function leave(playback: ClaimedPlayback, how: ClaimedPlayback['left']): void {
  playback.left = how;
  playback.resolve();
}
