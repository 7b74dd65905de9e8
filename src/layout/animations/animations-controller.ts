import type { Playback } from '../../playback/playback.js';
import type { DisplayNode } from '../../ports/index.js';
import { unknownName } from '../../shared/errors.js';
import type { Instance } from '../instance.js';
import type { SoundEvent } from '../sounds/sound-adapter.js';
import type { SoundsController } from '../sounds/sounds-controller.js';
import type { World } from '../world.js';
import type { AnimationOptions, Director, LayoutEventListener, Member } from './director.js';
import type { AnimationName } from './names.js';

const BUILT_IN_STATES = ['init', 'landscape', 'portrait'];

const unique = (names: string[]) => [...new Set(names)];

/**
 * Plays states, events and named animations. A promise resolves when its animations have played once, or
 * have been stopped or displaced. None rejects.
 */
export class AnimationsController<View extends DisplayNode = DisplayNode> {
  readonly #world: World<View>;
  readonly #director: Director<View>;
  readonly #sounds: SoundsController;

  constructor(world: World<View>, director: Director<View>, sounds: SoundsController) {
    this.#world = world;
    this.#director = director;
    this.#sounds = sounds;
  }

  /** Multiplies every spine's own speed. Setting it also ends every `pauseBySpineID`. */
  get speed(): number {
    return this.#world.speed;
  }

  set speed(speed: number) {
    if (!this.#isSpeed(speed)) return;
    this.#world.speed = speed;
    for (const spine of this.#world.spines.values()) spine.paused = false;
    this.#world.wake();
  }

  /** Seconds of crossfade from an animation to the one that displaces it. Default 0. */
  get mix(): number {
    return this.#director.mix;
  }

  set mix(seconds: number) {
    this.#director.mix = seconds;
  }

  setSpineSpeed(spineID: string, speed: number): void {
    const spine = this.#world.expect(spineID);
    if (!spine || !this.#isSpeed(speed)) return;
    spine.speed = speed;
    this.resumeBySpineID(spineID);
  }

  getSpineSpeed(spineID: string): number {
    return this.#world.spines.get(spineID)?.speed ?? 1;
  }

  /** Plays `state_<name>/` on every spine that has it. */
  playState(name: string, options?: AnimationOptions): Promise<void> {
    return this.#director.playState(name, options);
  }

  /** Calls the event's listeners, then plays `event_<name>/` on every spine that has it. */
  playEvent(name: string, spineID?: string, payload?: object): Promise<void> {
    if (spineID !== undefined) this.#world.expect(spineID);
    const event = { name, source: 'code' as const, ...(spineID && { spineId: spineID }) };
    return this.#director.raise(payload ? { ...event, payload } : event, payload);
  }

  /** Plays by base name, so `idle` finds `idle_loop`: on every spine that has it, or on the one given. */
  playByName(base: string, solo = false, spineID?: string): Promise<void> {
    const spines = spineID === undefined ? undefined : this.#spine(spineID);
    const members = this.#director.members('name', base, spines);
    if (solo) for (const [spine] of members) clear(spine);
    return this.#director.play(members);
  }

  playSolo(base: string): Promise<void> {
    this.stopAll();
    return this.playByName(base);
  }

  /** Plays by full name. `solo` first stops all else on that spine. */
  play(spineID: string, name: string, solo = false, options?: AnimationOptions): Promise<void> {
    const members = this.#member(spineID, name);
    if (solo) for (const [spine] of members) clear(spine);
    return this.#director.play(members, options);
  }

  /** Shows an animation's end, without its events or its `_next_`. */
  playLastFrame(spineID: string, name: string, solo = false): Promise<void> {
    for (const [spine] of this.#member(spineID, name)) {
      if (solo) clear(spine);
      this.#director.start(spine, name, { restart: true, mix: 0 })?.jumpToEnd();
    }
    this.#world.pose();
    return Promise.resolve();
  }

  /** Ends an animation and its sounds. The pose stays. */
  stop(spineID: string, name: string): void {
    for (const [spine] of this.#member(spineID, name)) spine.tracks.stop(name);
    this.#world.pose();
  }

  /** `stop`, then the setup pose under whatever else is playing. */
  reset(spineID: string, name: string): void {
    for (const [spine] of this.#member(spineID, name)) {
      spine.tracks.stop(name);
      spine.player.restore();
    }
    this.#world.pose();
  }

  /** With `resetPose`, what the state's animations write returns to setup. */
  stopState(name: string, resetPose = true): Promise<void> {
    this.#director.states.delete(name);
    for (const [{ tracks, player }, animation] of this.#director.members('state', name)) {
      tracks.stop(animation);
      if (resetPose) player.restore(animation);
    }
    this.#world.pose();
    return Promise.resolve();
  }

  stopAll(): void {
    this.#director.states.clear();
    for (const spine of this.#world.spines.values()) clear(spine);
    this.#world.pose();
  }

  stopAllForSpine(spineID: string): void {
    this.#spine(spineID).forEach(clear);
    this.#world.pose();
  }

  pause(spineID: string, name: string): void {
    this.#setPaused(this.#member(spineID, name), true);
  }

  resume(spineID: string, name: string): void {
    this.#setPaused(this.#member(spineID, name), false);
  }

  pauseState(name: string): void {
    this.#setPaused(this.#director.members('state', name), true);
  }

  resumeState(name: string): void {
    this.#setPaused(this.#director.members('state', name), false);
  }

  /** Holds a whole spine until it is resumed, plays something, or changes speed. */
  pauseBySpineID(spineID: string): void {
    for (const spine of this.#spine(spineID)) spine.paused = true;
  }

  resumeBySpineID(spineID: string): void {
    for (const spine of this.#spine(spineID)) spine.paused = false;
    this.#world.wake();
  }

  /** The base name of every animation. */
  getAll(): string[] {
    return unique(this.#names().map(({ base }) => base));
  }

  /** Each spine's animations, by full name. */
  getBySpine(): Map<string, string[]> {
    return new Map(Array.from(this.#world.spines, ([id, { tracks }]) => [id, [...tracks.names.all.keys()]]));
  }

  getStates(): string[] {
    return unique(this.#names().flatMap(({ group }) => (group?.kind === 'state' ? group.name : [])));
  }

  /** The events that have an `event_` animation. */
  getEvents(): string[] {
    return unique(this.#names().flatMap(({ group }) => (group?.kind === 'event' ? group.name : [])));
  }

  /** The full names of the animations that are running. */
  getActive(): string[] {
    return this.#playing(({ running }) => running);
  }

  getLooping(): string[] {
    return this.#playing(({ running, loop }) => running && loop);
  }

  /** The states played and not stopped since, oldest first. `builtIn` adds those that the layout plays. */
  activeStates({ builtIn = false } = {}): string[] {
    return [...this.#director.states].filter((name) => builtIn || !BUILT_IN_STATES.includes(name));
  }

  /** `'*'` hears every event that is keyed in a timeline. */
  addEventListener(name: string, listener: LayoutEventListener<View>): void {
    const { listeners } = this.#director;
    listeners.set(name, (listeners.get(name) ?? new Set<LayoutEventListener<View>>()).add(listener));
  }

  removeEventListener(name: string, listener: LayoutEventListener<View>): void {
    this.#director.listeners.get(name)?.delete(listener);
  }

  /** Reports every sound request, until the returned function is called. */
  onSound(listener: (event: SoundEvent) => void): () => void {
    return this.#sounds.onSound(listener);
  }

  #spine(spineID: string): Instance<View>[] {
    const spine = this.#world.expect(spineID);
    return spine ? [spine] : [];
  }

  #member(spineID: string, name: string): Member[] {
    return this.#spine(spineID).flatMap((spine): Member[] => {
      const { all } = spine.tracks.names;
      if (all.has(name)) return [[spine, name]];
      this.#world.warn(unknownName('animation', name, all.keys(), `Spine "${spineID}"`));
      return [];
    });
  }

  #setPaused(members: readonly Member[], paused: boolean): void {
    for (const [{ tracks }, animation] of members) {
      const playback = tracks.find(animation);
      if (playback) playback.paused = paused;
    }
    this.#world.wake();
  }

  #names(): AnimationName[] {
    return [...this.#world.spines.values()].flatMap(({ tracks }) => [...tracks.names.all.values()]);
  }

  #playing(test: (playback: Playback) => boolean): string[] {
    const playbacks = [...this.#world.spines.values()].flatMap(({ player }) => player.playbacks);
    return unique(playbacks.filter(test).map(({ animation }) => animation));
  }

  #isSpeed(speed: number): boolean {
    if (speed >= 0 && speed < Infinity) return true;
    this.#world.warn({
      code: 'bad-speed',
      message: `A speed is a number from 0 up, so ${speed} is ignored.`,
    });
    return false;
  }
}

function clear({ tracks, player }: Instance): void {
  tracks.stopAll();
  player.restore();
}
