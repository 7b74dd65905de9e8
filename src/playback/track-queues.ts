import type { SkeletonInfo } from '../ports/index.js';
import type { Catalog } from './catalog.js';
import type { SideNames } from './mixes.js';
import { PlayCalls } from './play-calls.js';
import type { PlayRequest } from './play-request.js';
import { TIME_SLACK, type Playback } from './playback.js';
import type { Player } from './player.js';

/** What one track is declared to play. */
export interface TrackPlan extends Readonly<Pick<PlayRequest, 'speed' | 'alpha' | 'additive'>> {
  readonly names: readonly string[];
  /** Whether the last animation plays once, and does not loop. */
  readonly once?: boolean;
  /** Each new object is a seek. */
  readonly start?: { readonly seconds: number };
}

/** A playhead at exactly 0 would fire the events keyed there. */
const JUST_STARTED = 1e-9;
const NO_PLAN: TrackPlan = { names: [] };

interface TrackQueue {
  readonly index: number;
  /** What the track plays when no `play` call interrupts. */
  plan: TrackPlan;
  /** The present playback, followed by the queued ones. */
  playbacks: Playback[];
  /** The playback that the player was last given. */
  started?: Playback;
  /** The change that the player has yet to apply: start the first playback, or jump to its time. */
  pending?: 'start' | 'seek';
}

const sameNames = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((name, index) => name === b[index]);

/** What one skeleton is asked to play: what is declared, and the `play` calls that interrupt it. */
export class TrackQueues {
  /** Whether `applyTo` has anything to do. */
  pending = false;
  readonly #tracks: TrackQueue[] = [];
  #catalog: Catalog;
  /** Made by the first `play`, which most of a crowd never gets. */
  #calls: PlayCalls<Playback> | undefined;
  #standIn: TrackPlan | undefined;
  #scrub: number | undefined;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  get catalog(): Catalog {
    return this.#catalog;
  }

  /** What the lowest track in use plays. */
  get main(): Playback | undefined {
    return this.#tracks.find(({ playbacks }) => playbacks.length)?.playbacks[0];
  }

  /** What each track plays now. A scrubbed queue counts whole, as the visitor may move along it at any moment. */
  get playing(): TrackPlan[] {
    return this.#tracks.flatMap((track) =>
      track.playbacks.slice(0, 1).map(({ animation, state, alpha, additive }) => ({
        names: this.#isScrubbed(track) ? track.plan.names : [state ?? animation],
        alpha,
        additive,
      })),
    );
  }

  /** The animations that play now, or wait in a queue. */
  get queued(): string[] {
    return this.#tracks.flatMap(({ playbacks }) =>
      playbacks.map(({ animation, state }) => state ?? animation),
    );
  }

  /** Seconds until the next delayed `play` begins. */
  get secondsToStart(): number {
    return this.#calls?.secondsToStart ?? Infinity;
  }

  /** What the track with that index plays. */
  on(index: number): Playback | undefined {
    return this.#tracks.find((track) => track.index === index)?.playbacks[0];
  }

  /** Whether another export has the same animations, so that these tracks can go on with it. */
  fit({ animations }: SkeletonInfo): boolean {
    const own = this.#catalog.info.animations;
    const isSame = ([name, seconds]: [string, number]) =>
      Math.abs(seconds - (own.get(name) ?? NaN)) < TIME_SLACK;
    return animations === own || (animations.size === own.size && [...animations].every(isSame));
  }

  /** Takes other definitions, and restarts each track whose names mean something else now. `declare` must follow. */
  redefine(catalog: Catalog): void {
    const before = this.#catalog;
    this.#catalog = catalog;
    for (const track of this.#tracks) {
      const { names } = this.#planOf(track);
      const isChanged = names.some((name) => before.signatureOf?.(name) !== catalog.signatureOf?.(name));
      if (!isChanged || this.#isInterrupted(track) || !names.every((name) => catalog.animations.has(name)))
        continue;
      const [old] = track.playbacks;
      this.#begin(track, names.slice(-track.playbacks.filter(({ transition }) => !transition).length));
      const [fresh] = track.playbacks;
      // A blend with other stops goes on at the same phase.
      if (old?.createAnimation && fresh?.createAnimation)
        fresh.seek((old.playhead / old.stretch) * fresh.stretch);
    }
  }

  /** Restarts only the tracks whose queue differs. */
  declare(plans: readonly (TrackPlan | undefined)[]): void {
    plans.forEach((_, index) => this.#at(index));
    for (const track of this.#tracks) {
      const before = track.plan;
      const plan = (track.plan = plans[track.index] ?? NO_PLAN);
      const isOther = !sameNames(plan.names, before.names);
      if (plan !== this.#planOf(track)) continue;
      if (isOther) this.#begin(track, plan.names);
      else this.#applyOptions(track);
      if (plan.start && plan.start !== before.start) this.#seek(track, plan.start.seconds);
    }
  }

  /** Loops an animation in place of what the first track is declared to play. A `play` call continues, and ends on the stand-in. */
  standIn(animation: string | undefined): void {
    if (animation === this.#standIn?.names[0]) return;
    this.#standIn = animation === undefined ? undefined : { names: [animation] };
    const track = this.#at(0);
    if (!this.#isInterrupted(track)) this.#returnToDeclared(track);
  }

  /** Holds each declared queue at a fraction of its length. With `undefined`, the queues play on from there. */
  scrub(fraction: number | undefined): void {
    if (fraction === this.#scrub) return;
    this.#scrub = fraction;
    for (const track of this.#tracks) {
      const [before] = track.playbacks;
      if (!before || this.#isInterrupted(track)) continue;
      this.#applyScrub(track);
      if (track.playbacks[0] !== before) track.pending = 'seek';
      this.#applyOptions(track);
    }
  }

  /** Resolves with whether the animation reached its end, or for a loop the end of its first cycle. */
  play(animation: string, request: PlayRequest): Promise<boolean> {
    this.#calls ??= new PlayCalls({
      begin: (playback) => this.#replace(this.#at(playback.track), [playback]),
      end: ({ track }) => this.#returnToDeclared(this.#at(track)),
    });
    return this.#calls.play(this.#catalog.createPlayback(animation, request.track ?? 0), request);
  }

  /** Interrupts the `play` of one track, or of all. */
  stop(index?: number): void {
    this.#calls?.stop(index);
  }

  /** Gives up a playback whose track user code has taken over. */
  abandon(playback: Playback): void {
    playback.paused = true;
    this.#calls?.playing.get(playback.track)?.resolve(false);
  }

  seek(seconds: number): void {
    for (const track of this.#tracks) if (!this.#poseOf(track)) this.#seek(track, seconds);
  }

  /** Starts every track at its present time, on a new player. */
  resumeOn(player: Player): void {
    this.pending = false;
    for (const track of this.#tracks) {
      const playback = (track.started = track.playbacks[0]);
      track.pending = undefined;
      if (playback) player.start(playback, 0);
    }
  }

  /** After a step: moves each track on from a one-shot that has ended, and counts delays down. */
  advance(seconds: number): void {
    this.#calls?.advance(seconds);
    for (const track of this.#tracks) {
      const { playbacks } = track;
      const first = playbacks[0];
      if (first?.finished && (playbacks.length > 1 || first.transition))
        this.#replace(track, playbacks.slice(1));
    }
  }

  /** Tells a player what has changed. Without `mixOf`, nothing crossfades. */
  applyTo(player: Player, mixOf?: (from: SideNames, to: SideNames) => number): void {
    this.pending = false;
    for (const track of this.#tracks) {
      const { index, pending } = track;
      if (!pending) continue;
      const [playback] = track.playbacks;
      // Within a state, only the names of its animations count.
      const states = playback?.state === track.started?.state ? [] : [track.started?.state, playback?.state];
      const from = [player.rig.current(index)?.animation, states[0]];
      const mix =
        mixOf && pending === 'start' ? (playback?.mix ?? mixOf(from, [playback?.animation, states[1]])) : 0;
      track.pending = undefined;
      track.started = playback;
      if (mix === 0) {
        player.clear(index);
        player.restore();
      }
      if (playback) player.start(playback, mix);
      else if (mix > 0) player.fadeOut(index, mix);
      if (pending === 'seek') player.rig.resetPhysics();
    }
  }

  #planOf({ index, plan }: TrackQueue): TrackPlan {
    return (index === 0 ? this.#standIn : undefined) ?? plan;
  }

  /** A track with `speed` 0 and a `time` is a fixed pose, which seeks and scrubbing leave alone. */
  #poseOf(track: TrackQueue): TrackPlan['start'] {
    const { speed, start } = this.#planOf(track);
    return speed === 0 && !this.#isInterrupted(track) ? start : undefined;
  }

  #isInterrupted({ index }: TrackQueue): boolean {
    return this.#calls?.playing.has(index) ?? false;
  }

  #isScrubbed(track: TrackQueue): boolean {
    const isDeclared = track.plan === this.#planOf(track) && !this.#isInterrupted(track);
    return this.#scrub !== undefined && isDeclared && !this.#poseOf(track);
  }

  #replace(track: TrackQueue, playbacks: Playback[]): void {
    const { started, pending } = track;
    const transition = this.#isScrubbed(track)
      ? undefined
      : this.#catalog.transition?.(started, playbacks[0]);
    track.playbacks = transition ? [transition, ...playbacks] : playbacks;
    // A transition that is under way plays on.
    if (!transition || transition !== started) track.pending = 'start';
    else if (pending === 'start') track.pending = undefined;
    this.pending = true;
  }

  #returnToDeclared(track: TrackQueue): void {
    this.#begin(track, this.#planOf(track).names.slice(-1));
  }

  #begin(track: TrackQueue, names: readonly string[]): void {
    this.#calls?.release(track.index);
    this.#replace(track, this.#playbacksOf(track, names));
    this.#applyScrub(track);
    this.#applyOptions(track);
    const pose = this.#poseOf(track);
    if (pose) track.playbacks[0]?.seek(pose.seconds);
  }

  /** Applies the options of a track's plan to its playbacks, with no restart. */
  #applyOptions(track: TrackQueue): void {
    if (this.#isInterrupted(track)) return;
    const { once, speed = 1, alpha = 1, additive = false } = this.#planOf(track);
    const paused = this.#isScrubbed(track);
    track.playbacks.forEach((playback, place, { length }) => {
      const { playhead } = playback;
      const loop = place === length - 1 && !once && !paused && !playback.transition;
      const needsEntry = place === 0 && (loop !== playback.loop || additive !== playback.additive);
      Object.assign(playback, { loop, speed, alpha, additive, paused });
      if (needsEntry && track.pending !== 'start') this.#moveTo(track, playhead);
    });
  }

  /** Moves a scrubbed track to the scrub position, which may be in any animation of the queue. */
  #applyScrub(track: TrackQueue): void {
    if (!this.#isScrubbed(track)) return;
    const queue = this.#playbacksOf(track, track.plan.names);
    let seconds = (this.#scrub as number) * queue.reduce((sum, each) => sum + each.seconds, 0);
    while (queue[1] && seconds > (queue[0] as Playback).seconds)
      seconds -= (queue.shift() as Playback).seconds;
    if (queue.length !== track.playbacks.length || track.playbacks[0]?.transition)
      this.#replace(track, queue);
    const [held] = track.playbacks;
    if (!held) return;
    // A loop has no last frame, so a loop that has begun needs a new entry.
    if (held.loop) track.pending ??= 'seek';
    Object.assign(held, { loop: false, cycles: 0, time: Math.max(seconds / held.stretch, JUST_STARTED) });
    this.pending = true;
  }

  #seek(track: TrackQueue, seconds: number): void {
    if (track.playbacks.length && !this.#isScrubbed(track)) this.#moveTo(track, seconds);
  }

  #moveTo(track: TrackQueue, seconds: number): void {
    track.playbacks[0]?.seek(seconds);
    track.pending = 'seek';
    this.pending = true;
  }

  #playbacksOf({ index }: TrackQueue, names: readonly string[]): Playback[] {
    return names.map((name) => this.#catalog.createPlayback(name, index));
  }

  #at(index: number): TrackQueue {
    const found = this.#tracks.find((track) => track.index === index);
    if (found) return found;
    const track = { index, plan: NO_PLAN, playbacks: [] };
    this.#tracks.push(track);
    this.#tracks.sort((a, b) => a.index - b.index);
    return track;
  }
}
