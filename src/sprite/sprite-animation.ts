import type { ClipSet, ClipSetOptions, Clips } from './clips.js';
import { EPSILON, stepAt, type CompiledClip } from './compiled-clip.js';
import { Facings, type Direction } from './directions.js';
import type { FrameSet } from './frame-set.js';
import type { GridOptions } from './grid.js';
import type { SpriteSheet } from './sprite-sheet.js';

export interface SpriteAnimationOptions extends GridOptions, ClipSetOptions {}

/** A looping clip wrapped round, or another one finished. */
export type SpriteEventType = 'loopReached' | 'completed';
export type SpriteListener = (clip: string) => void;

/** A step of hours would otherwise fire an event for each of its loops, and hang the page. */
const MOST_EVENTS_PER_STEP = 1000;
const NO_DIRECTIONS = new Facings();

/**
 * Which frame of a sheet to show, as time passes. It draws nothing and has no clock: call `advance`.
 * The options are fields too. After changing one, call `define`.
 */
export class SpriteAnimation implements SpriteAnimationOptions {
  declare size?: SpriteAnimationOptions['size'];
  declare cols?: number;
  declare origin?: SpriteAnimationOptions['origin'];
  declare spacing?: SpriteAnimationOptions['spacing'];
  declare fps?: number;
  declare loop?: boolean;
  declare perDirection?: boolean;
  declare directions?: readonly string[];
  declare directionsIn?: SpriteAnimationOptions['directionsIn'];
  clips: Clips = {};

  /** Called after every change except those that `advance` makes. */
  onChange: (() => void) | undefined;

  #speed = 1;
  #playing = false;
  /** The time is `#times[#index]`, so that a `SpriteCrowd` can keep the times of many sprites in one array. */
  #times = [0];
  #index = 0;
  /** The frame that shows while there is no clip. */
  #stillFrame = 0;
  #clip: CompiledClip | undefined;
  /** What `#clip` was asked for as: `walk` for `walk_SE`. */
  #name = '';
  #facing = -1;
  #facings = NO_DIRECTIONS;
  #sheet: SpriteSheet | undefined;
  #frames: FrameSet | undefined;
  #clips: ClipSet | undefined;
  #queued: Set<string> | undefined;
  #listeners: Partial<Record<SpriteEventType, readonly SpriteListener[]>> | undefined;

  constructor(options: SpriteAnimationOptions = {}, sheet?: SpriteSheet) {
    Object.assign(this, options);
    this.define(sheet);
  }

  /** Multiplies time. At 0 or below, the frame holds. */
  get speed(): number {
    return this.#speed;
  }

  set speed(value: number) {
    this.#speed = value;
    this.onChange?.();
  }

  /** Whether `advance` moves the time on. */
  get running(): boolean {
    return this.#playing && this.#speed > 0;
  }

  /** Whether the clip last played ran to its end. */
  get finished(): boolean {
    return !this.#playing && this.#clip !== undefined && this.#time >= this.#clip.duration;
  }

  /** The playing clip, with its direction, as `walk_SE`. `null` when stopped or finished. */
  get current(): string | null {
    return this.#playing ? (this.#clip?.name ?? null) : null;
  }

  /** `null` before the first directional play. */
  get direction(): string | null {
    return this.#facings.names[this.#facing] ?? null;
  }

  /** The sheet's index now showing. */
  get frame(): number {
    const clip = this.#clip;
    return clip ? (clip.frames[stepAt(clip, this.#times, this.#index)] as number) : this.#stillFrame;
  }

  /** Seconds into the clip's cycle. Setting it seeks, with no event, and takes a finished clip up again. */
  get time(): number {
    return Math.max(this.#time, 0);
  }

  set time(seconds: number) {
    if (this.finished && seconds < this.duration) this.#playing = true;
    this.#time = seconds > 0 && seconds < Infinity ? seconds : 0;
    if (this.#clip) this.#clampTime(this.#clip);
    this.onChange?.();
  }

  /** Seconds in one cycle of the clip last played. */
  get duration(): number {
    return this.#clip?.duration ?? 0;
  }

  /** The frame indices of the clip last played, or else of the still frame. */
  get sequence(): readonly number[] {
    return this.#clip?.frames ?? [this.#stillFrame];
  }

  /** Whether the playing clip loops. */
  get looping(): boolean {
    return this.#playing && this.#clip?.loop === true;
  }

  /** @internal The clip last played. */
  get clip(): CompiledClip | undefined {
    return this.#clip;
  }

  /** What `play` takes. Empty until there is a sheet. */
  get clipNames(): string[] {
    return [...(this.#clips?.keys() ?? [])];
  }

  /** Whether any clip has a version for each direction. */
  get directional(): boolean {
    return [...(this.#clips?.values() ?? [])].some(Array.isArray);
  }

  get sheet(): SpriteSheet | undefined {
    return this.#sheet;
  }

  /** The sheet as now cut, with its textures. */
  get frames(): FrameSet | undefined {
    return this.#frames;
  }

  /**
   * Builds the clips from the options, and starts what was played while there was no sheet. A clip that
   * still exists goes on from where it was. If the options do not fit the sheet, it throws and changes nothing.
   * `null` takes the sheet away, and the clip waits for the next one.
   */
  define(sheet: SpriteSheet | null = this.#sheet ?? null): this {
    const frames = sheet?.cut(this);
    const clips = frames?.compile(this);
    const facings = this.directions?.length ? new Facings(this.directions) : NO_DIRECTIONS;
    this.#facing = facings.names.indexOf(this.direction ?? '');
    this.#facings = facings;
    const waitingFrame = this.#sheet || this.#queued ? undefined : this.#stillFrame;
    this.#sheet = sheet ?? undefined;
    this.#frames = frames;
    this.#clips = clips;
    if (!frames) {
      if (this.#playing) this.#queued = new Set([this.#name]);
      if (this.#clip) this.#stillFrame = 0;
      this.#setClip(undefined);
      return this;
    }
    this.#stillFrame = this.frame < frames.frames.length ? this.frame : 0;
    this.#setClip(this.#clip && this.#find(this.#name));
    this.#playQueued();
    return waitingFrame ? this.show(waitingFrame) : this;
  }

  /**
   * Plays a clip from its start, unless it is playing already. `direction` is a name or a vector with
   * y up, and stays until the next one. A clip that only changes direction keeps its time. */
  play(name: string, direction?: Direction): this {
    if (this.#clips && !this.#clips.has(name)) return this.#playExpanded(name);
    if (direction !== undefined) this.face(direction);
    if (!this.#clips) {
      (this.#queued ??= new Set()).delete(name);
      this.#queued.add(name);
    } else if (!this.#playing || name !== this.#name) {
      const clip = this.#find(name);
      this.#name = name;
      if (!this.#playing || clip !== this.#clip) this.#time = 0;
      this.#playing = true;
      this.#setClip(clip);
    }
    return this;
  }

  /** Turns without changing the clip. With `ySign` at -1, a vector is read with y down. */
  face(direction: Direction, ySign: 1 | -1 = 1): this {
    const facing = this.#facings.resolve(direction, this.#facing, ySign);
    if (facing === this.#facing) return this;
    this.#facing = facing;
    if (this.#clip) this.#setClip(this.#find(this.#name));
    return this;
  }

  /** Holds the frame now showing. */
  stop(): this {
    this.#playing = false;
    this.#queued = undefined;
    this.onChange?.();
    return this;
  }

  /** Leaves any clip, and shows one frame of the sheet. */
  show(frame: number): this {
    const count = this.#frames?.frames.length ?? Infinity;
    if (!(Number.isInteger(frame) && frame >= 0 && frame < count)) {
      throw new RangeError(
        `The frame ${frame} is outside ${this.#frames?.name ?? 'the sheet'}. Use one from 0 to ${count - 1}.`,
      );
    }
    this.#clip = undefined;
    this.#time = 0;
    this.#stillFrame = frame;
    return this.stop();
  }

  advance(seconds: number): void {
    if (!(this.running && seconds > 0)) return;
    this.#time += seconds * this.#speed;
    this.catchUp();
  }

  /**
   * @internal Fires the events that the time has passed. Each end of a clip is handled in turn, so that a listener's
   * own `play` or `stop` governs the rest of the step.
   */
  catchUp(): void {
    for (let events = 0; events < MOST_EVENTS_PER_STEP; events++) {
      const { duration, loop, name } = this.#clip as CompiledClip;
      const rest = (this.#times[this.#index] as number) - duration;
      if (rest < -EPSILON) return;
      this.#playing = loop;
      this.#times[this.#index] = loop ? 0 : duration;
      this.#emit(loop ? 'loopReached' : 'completed', name);
      if (!this.running) return;
      (this.#times[this.#index] as number) += rest;
    }
    this.#clampTime(this.#clip as CompiledClip);
  }

  /** @internal Moves the time into an array, whose owner may advance it within the clip. */
  keepTimeIn(times = [0], index = 0): void {
    times[index] = this.#time;
    this.#times = times;
    this.#index = index;
  }

  addEventListener(type: SpriteEventType, listener: SpriteListener): void {
    const listeners = (this.#listeners ??= {})[type] ?? [];
    if (!listeners.includes(listener)) this.#listeners[type] = [...listeners, listener];
  }

  removeEventListener(type: SpriteEventType, listener: SpriteListener): void {
    if (this.#listeners) this.#listeners[type] = this.#listeners[type]?.filter((other) => other !== listener);
  }

  get #time(): number {
    return this.#times[this.#index] as number;
  }

  set #time(seconds: number) {
    this.#times[this.#index] = seconds;
  }

  #emit(type: SpriteEventType, clip: string): void {
    const listeners = this.#listeners?.[type];
    if (!listeners) return;
    // eslint-disable-next-line @typescript-eslint/prefer-for-of -- An iterator would be allocated for each event.
    for (let index = 0; index < listeners.length; index++) {
      try {
        listeners[index]?.(clip);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** Brings the time into the clip. */
  #clampTime(clip: CompiledClip): void {
    if (clip.loop) this.#time = ((this.#time + EPSILON) % clip.duration || 0) - EPSILON;
    else this.#time = Math.min(this.#time, clip.duration);
  }

  /** Swaps the clip and keeps the time. */
  #setClip(clip: CompiledClip | undefined): void {
    this.#clip = clip;
    if (!clip) this.#playing = false;
    // A finished clip stays at its end, even if it has since become a loop.
    else if (!this.finished) this.#clampTime(clip);
    this.onChange?.();
  }

  #find(name: string): CompiledClip | undefined {
    const found = this.#clips?.get(name);
    if (!found || 'frames' in found) return found;
    this.#facing = Math.max(this.#facing, 0);
    return found[this.#facing];
  }

  /** Takes `walk_SE` for `walk` facing `SE`, so that `play(current)` works. */
  #playExpanded(name: string): this {
    for (const [base, turns] of this.#clips ?? []) {
      const facing = 'frames' in turns ? -1 : turns.findIndex((clip) => clip.name === name);
      if (facing >= 0) return this.play(base, this.#facings.names[facing]);
    }
    const names = this.clipNames;
    throw new RangeError(
      `There is no clip "${name}" for ${this.#frames?.name}. ` +
        (names.length ? `Use one of: ${names.join(', ')}.` : 'Declare it in `clips`.'),
    );
  }

  /** Every name is tried, so the last good one plays even when another throws. */
  #playQueued(): void {
    const [queued, time] = [this.#queued, this.#time];
    if (!queued) return;
    this.#queued = undefined;
    const errors: unknown[] = [];
    for (const name of queued) {
      try {
        this.play(name).time = time;
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length) throw errors[0];
  }
}
