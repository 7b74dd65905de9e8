import type { Playback } from '../../playback/playback.js';
import type { DisplayNode } from '../../ports/index.js';
import { unknownName } from '../../shared/errors.js';
import { cached } from '../../shared/memo.js';
import type { Instance } from '../instance.js';
import type { SoundEvent } from '../sounds/sound-adapter.js';
import type { SoundsController } from '../sounds/sounds-controller.js';
import type { SpineRegistry } from '../spine-registry.js';
import type {
  AnimationOptions,
  AnimationDispatcher,
  LayoutEventListener,
  SpineAnimation,
} from './dispatcher.js';
import type { AnimationName } from './names.js';

const BUILT_IN_STATES = ['init', 'landscape', 'portrait'];

const unique = (names: string[]) => [...new Set(names)];

/**
 * Plays states, events and named animations. A promise resolves when its animations have played once, or
 * have been stopped or displaced. None rejects.
 */
export class AnimationsController<Node extends DisplayNode = DisplayNode> {
  readonly #registry: SpineRegistry;
  readonly #dispatcher: AnimationDispatcher;
  readonly #sounds: SoundsController;

  constructor(registry: SpineRegistry, dispatcher: AnimationDispatcher, sounds: SoundsController) {
    this.#registry = registry;
    this.#dispatcher = dispatcher;
    this.#sounds = sounds;
  }

  /** Multiplies every spine's own speed. Setting it also ends every `pauseBySpineID`. */
  get speed(): number {
    return this.#registry.speed;
  }

  set speed(speed: number) {
    if (!this.#isSpeed(speed)) return;
    this.#registry.speed = speed;
    for (const spine of this.#registry.spines.values()) spine.paused = false;
    this.#registry.wake();
  }

  /** Seconds of crossfade from an animation to the one that displaces it. Default 0. */
  get mix(): number {
    return this.#dispatcher.mix;
  }

  set mix(seconds: number) {
    this.#dispatcher.mix = seconds;
  }

  setSpineSpeed(spineID: string, speed: number): void {
    const spine = this.#registry.expect(spineID);
    if (!spine || !this.#isSpeed(speed)) return;
    spine.speed = speed;
    this.resumeBySpineID(spineID);
  }

  getSpineSpeed(spineID: string): number {
    return this.#registry.spines.get(spineID)?.speed ?? 1;
  }

  /** Plays `state_<name>/` on every spine that has it. */
  playState(name: string, options?: AnimationOptions): Promise<void> {
    return this.#dispatcher.playState(name, options);
  }

  /** Calls the event's listeners, then plays `event_<name>/` on every spine that has it. */
  playEvent(name: string, spineID?: string, payload?: object): Promise<void> {
    if (spineID !== undefined) this.#registry.expect(spineID);
    const event = { name, source: 'code' as const, ...(spineID && { spineId: spineID }) };
    return this.#dispatcher.raise(payload ? { ...event, payload } : event, payload);
  }

  /** Plays by base name, so `idle` finds `idle_loop`: on every spine that has it, or on the one given. */
  playByName(base: string, solo = false, spineID?: string): Promise<void> {
    const spines = spineID === undefined ? undefined : this.#spine(spineID);
    const members = this.#dispatcher.members('name', base, spines);
    if (solo) for (const [spine] of members) undo(spine);
    return this.#dispatcher.play(members);
  }

  playSolo(base: string): Promise<void> {
    this.#dispatcher.states.clear();
    this.#registry.spines.forEach(undo);
    this.#registry.pose();
    return this.playByName(base);
  }

  /** Plays by full name. `solo` first stops all else on that spine. */
  play(spineID: string, name: string, solo = false, options?: AnimationOptions): Promise<void> {
    const members = this.#member(spineID, name);
    if (solo) for (const [spine] of members) undo(spine);
    return this.#dispatcher.play(members, options);
  }

  /** Shows an animation's end, without its events or its `_next_`. */
  playLastFrame(spineID: string, name: string, solo = false): Promise<void> {
    for (const [spine] of this.#member(spineID, name)) {
      if (solo) undo(spine);
      this.#dispatcher.start(spine, name, { restart: true, mix: 0 })?.jumpToEnd();
    }
    this.#registry.pose();
    return Promise.resolve();
  }

  /** Ends an animation and its sounds. The pose stays. */
  stop(spineID: string, name: string): void {
    for (const [spine] of this.#member(spineID, name)) spine.tracks.stop(name);
    this.#registry.pose();
  }

  /** `stop`, then the setup pose under whatever else is playing. */
  reset(spineID: string, name: string): void {
    for (const [spine] of this.#member(spineID, name)) {
      spine.tracks.stop(name);
      spine.player.restore();
    }
    this.#registry.pose();
  }

  /** With `resetPose`, what the state's animations write returns to setup. */
  stopState(name: string, resetPose = true): Promise<void> {
    this.#dispatcher.states.delete(name);
    for (const [{ tracks }, animation] of this.#dispatcher.members('state', name))
      tracks[resetPose ? 'undo' : 'stop'](animation);
    this.#registry.pose();
    return Promise.resolve();
  }

  stopAll(): void {
    this.#dispatcher.states.clear();
    this.#registry.spines.forEach(clear);
    this.#registry.pose();
  }

  stopAllForSpine(spineID: string): void {
    this.#spine(spineID).forEach(clear);
    this.#registry.pose();
  }

  pause(spineID: string, name: string): void {
    this.#setPaused(this.#member(spineID, name), true);
  }

  resume(spineID: string, name: string): void {
    this.#setPaused(this.#member(spineID, name), false);
  }

  pauseState(name: string): void {
    this.#setPaused(this.#dispatcher.members('state', name), true);
  }

  resumeState(name: string): void {
    this.#setPaused(this.#dispatcher.members('state', name), false);
  }

  /** Holds a whole spine until it is resumed, plays something, or changes speed. */
  pauseBySpineID(spineID: string): void {
    for (const spine of this.#spine(spineID)) spine.paused = true;
  }

  resumeBySpineID(spineID: string): void {
    for (const spine of this.#spine(spineID)) spine.paused = false;
    this.#registry.wake();
  }

  /** The base name of every animation. */
  getAll(): string[] {
    return unique(this.#names().map(({ base }) => base));
  }

  /** Each spine's animations, by full name. */
  getBySpine(): Map<string, string[]> {
    return new Map(
      Array.from(this.#registry.spines, ([id, { tracks }]) => [id, [...tracks.names.all.keys()]]),
    );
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
    return [...this.#dispatcher.states].filter((name) => builtIn || !BUILT_IN_STATES.includes(name));
  }

  /** `'*'` hears every event that is keyed in a timeline. */
  addEventListener(name: string, listener: LayoutEventListener<Node>): void {
    cached(this.#dispatcher.listeners, name, () => new Set()).add(listener as LayoutEventListener);
  }

  removeEventListener(name: string, listener: LayoutEventListener<Node>): void {
    this.#dispatcher.listeners.get(name)?.delete(listener as LayoutEventListener);
  }

  /** Reports every sound request, until the returned function is called. */
  onSound(listener: (event: SoundEvent) => void): () => void {
    return this.#sounds.onSound(listener);
  }

  #spine(spineID: string): Instance[] {
    const spine = this.#registry.expect(spineID);
    return spine ? [spine] : [];
  }

  #member(spineID: string, name: string): SpineAnimation[] {
    return this.#spine(spineID).flatMap((spine): SpineAnimation[] => {
      const { all } = spine.tracks.names;
      if (all.has(name)) return [[spine, name]];
      this.#registry.warn(unknownName('animation', name, all.keys(), `Spine "${spineID}"`));
      return [];
    });
  }

  #setPaused(members: readonly SpineAnimation[], paused: boolean): void {
    for (const [{ tracks }, animation] of members) {
      const playback = tracks.find(animation);
      if (playback) playback.paused = paused;
    }
    this.#registry.wake();
  }

  #names(): AnimationName[] {
    return [...this.#registry.spines.values()].flatMap(({ tracks }) => [...tracks.names.all.values()]);
  }

  #playing(test: (playback: Playback) => boolean): string[] {
    const playbacks = [...this.#registry.spines.values()].flatMap(({ player }) => player.playbacks);
    return unique(playbacks.filter(test).map(({ animation }) => animation));
  }

  #isSpeed(speed: number): boolean {
    if (speed >= 0 && speed < Infinity) return true;
    this.#registry.warn({
      code: 'bad-speed',
      message: `A speed is a number from 0 up, so ${speed} is ignored.`,
    });
    return false;
  }
}

function undo({ overlays, tracks }: Instance): void {
  overlays.calls.stop();
  tracks.undoAll();
}

function clear(spine: Instance): void {
  undo(spine);
  spine.player.restore();
}
