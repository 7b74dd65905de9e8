import type { Glide, Rig, TimelineEvent } from '../ports/index.js';
import { TIME_SLACK, type Track } from './track.js';
import type { Tracks } from './tracks.js';

/** Physics goes on swinging for a while after the animation that shook it. */
const PHYSICS_SETTLE_SECONDS = 5;
/** Lands a step on the far side of an animation's end, where a key placed on the end has fired. */
const OVERSHOOT = 1e-9;
/** Bounds the work when a listener answers every end with another animation of no length. */
const MAX_INSTANT_PASSES = 16;

export interface PlaybackEvent {
  type: 'start' | 'loop' | 'complete' | 'timeline';
  animation: string;
  track: number;
  /** For `timeline`. */
  event?: TimelineEvent;
}

export interface PlayerHost {
  /** The usual seconds of crossfade. */
  readonly mix: number;
  /** Whether time stands still, so that a crossfade would never be seen to start. */
  readonly frozen: boolean;
  readonly reducedMotion: boolean;
  emit(event: PlaybackEvent): void;
}

/** Plays tracks on a rig. Steps are cut at each animation's end, so one long step equals many short ones. */
export class Player {
  readonly #rig: Rig;
  readonly #tracks: Tracks;
  readonly #host: PlayerHost;
  readonly #events: PlaybackEvent[] = [];
  #fadingSeconds = 0;
  #swingingSeconds = 0;
  #stopped = false;
  /** How far time can go before any track needs looking at. */
  #coastSeconds = 0;
  #glide: Glide | undefined;
  #glidingTrack: Track | undefined;
  #glideStart = 0;

  /** Poses the rig where the tracks are. Events wait for the first step. */
  constructor(rig: Rig, tracks: Tracks, host: PlayerHost) {
    this.#rig = rig;
    this.#tracks = tracks;
    this.#host = host;
    rig.listener = {
      event: ({ animation, track }, event) =>
        this.#events.push({ type: 'timeline', animation, track, event }),
    };
    for (const track of tracks.all) {
      track.entry = undefined;
      if (track.cue) track.pending ??= 'seek';
    }
    this.#applyPending(true);
    rig.advance(0);
  }

  /** Whether a step would change the pose, or has something to report. */
  get moving(): boolean {
    if (this.#coastSeconds > 0 || this.#fadingSeconds > 0 || this.#swingingSeconds > 0 || this.pending)
      return true;
    for (const track of this.#tracks.all) if (this.#remaining(track) < Infinity) return true;
    return false;
  }

  /** Whether even a step of no time has work to do. */
  get pending(): boolean {
    if (this.#coastSeconds > 0) return this.#events.length > 0;
    for (const track of this.#tracks.all) if (track.pending || this.#remaining(track) === 0) return true;
    return this.#events.length > 0;
  }

  /** Whether the pose may be other than a frame of a single animation. */
  get blends(): boolean {
    let playing = 0;
    for (const track of this.#tracks.all) if (track.cue) playing += track.pending === 'start' ? 2 : 1;
    return playing > 1 || this.#fadingSeconds > 0;
  }

  /** Unseen, it fires the same events but may leave the posing for later. */
  step(seconds: number, seen: boolean): void {
    const glide = this.#glide;
    const coasts = seconds < this.#coastSeconds;
    if (coasts) this.#coastSeconds -= seconds;
    if (coasts && glide && glide.ahead + seconds < glide.room - TIME_SLACK) {
      glide.ahead = ((this.#glidingTrack as Track).time += seconds) - this.#glideStart;
      return;
    }
    if (coasts) this.#coast(seconds, seen);
    else this.#stepInSlices(seconds, seen);
    const mayGlide = seen && this.#coastSeconds > 0 && this.#fadingSeconds <= 0 && !this.#stopped;
    this.#glide = mayGlide ? this.#rig.glide() : undefined;
    if (!this.#glide) return;
    this.#glidingTrack = this.#tracks.main;
    this.#glideStart = this.#glidingTrack?.time ?? 0;
  }

  /** Brings the rig up to the time that its view shows. */
  catchUp(): void {
    const seconds = this.#endGlide();
    if (seconds) this.#rig.advance(seconds);
  }

  /** The tracks or the host have changed. */
  reconsider(): void {
    this.#coastSeconds = 0;
  }

  /** Something other than an animation has moved the bones. */
  shake(): void {
    if (this.#rig.info.hasPhysics && !this.#host.reducedMotion)
      this.#swingingSeconds = PHYSICS_SETTLE_SECONDS;
  }

  /** Lets go of the rig. Safe from a listener, in mid-step. */
  stop(): void {
    this.#stopped = true;
    this.#rig.listener = undefined;
  }

  /** Gives the seconds that the rig is behind. */
  #endGlide(): number {
    const seconds = this.#glide?.ahead ?? 0;
    if (this.#glide) this.#glide.ahead = 0;
    this.#glide = undefined;
    return seconds;
  }

  #coast(seconds: number, seen: boolean): void {
    // By the track's own sum, which rounds as a live rig's does, so a key on a frame's edge fires in the same one.
    const rigSeconds = this.#endGlide()
      ? (this.#glidingTrack as Track).time + seconds - this.#glideStart
      : seconds;
    if (seen) this.#rig.advance(rigSeconds);
    else this.#rig.skip(rigSeconds);
    this.#passTime(seconds);
    this.#report();
    if (!this.#stopped && this.pending) this.#stepInSlices(0, seen);
  }

  #stepInSlices(seconds: number, seen: boolean): void {
    this.catchUp();
    this.#coastSeconds = 0;
    const { frozen, reducedMotion } = this.#host;
    const isHeld = frozen && seconds === 0;
    let left = seconds;
    let instantPasses = 0;
    do {
      this.#applyPending(isHeld || reducedMotion);
      const toEnd = this.#nextEnd();
      if (reducedMotion) left = isHeld || toEnd === Infinity ? 0 : toEnd;
      const reachesEnd = left >= toEnd - TIME_SLACK;
      const slice = Math.min(reachesEnd ? toEnd + OVERSHOOT : left, this.#longestSlice());
      left = Math.max(0, left - slice);
      if (seen && (left === 0 || this.#rig.info.hasPhysics)) this.#rig.advance(slice);
      else this.#rig.skip(slice);
      this.#passTime(slice);
      this.#report();
    } while (!this.#stopped && (left > 0 || (this.pending && ++instantPasses < MAX_INSTANT_PASSES)));
    const clearSeconds = Math.min(this.#nextEnd(), this.#longestSlice()) - 2 * TIME_SLACK;
    if (clearSeconds < Infinity && !this.#host.reducedMotion && !this.pending)
      this.#coastSeconds = clearSeconds;
  }

  #isStill({ cue }: Track): boolean {
    return cue !== undefined && cue.loop && (cue.duration === 0 || this.#host.reducedMotion);
  }

  #remaining(track: Track): number {
    return this.#isStill(track) ? Infinity : track.remaining;
  }

  #nextEnd(): number {
    let seconds = Infinity;
    for (const track of this.#tracks.all) seconds = Math.min(seconds, this.#remaining(track));
    return seconds;
  }

  /** A runtime that is stepped by a loop's whole length sees no change of time, and fires nothing. */
  #longestSlice(): number {
    let seconds = Infinity;
    for (const track of this.#tracks.all) {
      if (track.cue?.loop && !this.#isStill(track)) seconds = Math.min(seconds, track.cue.duration * 0.75);
    }
    return seconds;
  }

  #applyPending(cut: boolean): void {
    for (const track of this.#tracks.all) {
      if (track.pending) this.#apply(track, cut);
      if (track.entry) track.entry.timeScale = this.#isStill(track) ? 0 : 1;
    }
    if (this.#host.reducedMotion) this.#swingingSeconds = 0;
  }

  #apply(track: Track, cut: boolean): void {
    const rig = this.#rig;
    const { cue, index, pending } = track;
    const mix = cut || pending === 'seek' ? 0 : (cue?.mix ?? this.#host.mix);
    track.pending = undefined;
    if (mix === 0) {
      rig.clearTrack(index);
      rig.toSetup();
    } else if (!track.entry) {
      // An empty animation gives the first on a track something to fade in from.
      rig.fadeOut(index, 0);
      rig.skip(0);
    }
    this.#fadingSeconds = Math.max(this.#fadingSeconds, mix);
    if (!cue && mix > 0) rig.fadeOut(index, mix);
    track.entry = cue && rig.play(index, cue.animation, { loop: cue.loop, mix });
    if (track.entry && track.time > 0) track.entry.time = track.time;
    if (pending === 'seek') rig.resetPhysics();
    this.shake();
    if (cue && !track.announced) this.#events.push({ type: 'start', animation: cue.animation, track: index });
    track.announced = true;
  }

  #passTime(seconds: number): void {
    this.#fadingSeconds -= seconds;
    this.#swingingSeconds -= seconds;
    if (this.#host.reducedMotion) this.#fadingSeconds = 0;
    for (const track of this.#tracks.all) {
      if (this.#isStill(track)) track.cue?.settle?.(true);
      else if (track.cue && !track.ended) {
        track.time += seconds;
        if (track.remaining === 0) this.#reachEnd(track);
      }
    }
  }

  #reachEnd(track: Track): void {
    const { cue, index } = track;
    if (!cue) return;
    this.#events.push({ type: cue.loop ? 'loop' : 'complete', animation: cue.animation, track: index });
    cue.settle?.(true);
    this.shake();
    if (cue.loop) track.cycles++;
    else {
      track.ended = true;
      this.#tracks.moveOn(track);
    }
  }

  /** After the runtime has returned, so that a listener finds the pose of its event and may change anything. */
  #report(): void {
    for (let event = this.#events.shift(); event && !this.#stopped; event = this.#events.shift()) {
      this.#host.emit(event);
    }
  }
}
