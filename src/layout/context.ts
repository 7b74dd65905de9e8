import type { DisplayNode, Engine, Rig, TimelineEvent } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';

/** One skeleton instance in a layout. */
export interface LayoutSpine<View extends DisplayNode = DisplayNode> {
  readonly id: string;
  /** The skeleton that it is an instance of: `reel` for `reel_2`. */
  readonly sourceId: string;
  /** Whether it is a shared, numbered or pooled instance. */
  readonly multiple: boolean;
  readonly rig: Rig<View>;
  /** The layout's speed times the spine's own, or 0 while the spine is paused. */
  readonly timeScale: number;
}

export type EventSource = 'timeline' | 'button' | 'text' | 'code';

/** The moments that a controller can take part in. Controllers are called in the order they were made. */
export interface LayoutHooks {
  /** Any new spine, clones too, before it is nested. */
  created?(spine: LayoutSpine): void;
  /** A new spine, once all the spines of its build exist and are nested. */
  wire?(spine: LayoutSpine): void;
  /** A build is wired and about to play. `manifest` is what it was built from, if it was. */
  built?(manifest: object | undefined): void;
  /** The spines of a build have begun whatever `init` they play. */
  started?(spines: readonly LayoutSpine[]): void;
  /** The layout's `tint` has changed. */
  tinted?(): void;
  /** A call has changed something between frames, and the spines are about to be posed. */
  beforePose?(): void;
  /** Once a frame, after the spines. `seconds` is stage time, before any speed. */
  advance?(seconds: number): void;
  /** Whether `advance` still has work to do. A host stops its clock when no one has. */
  isMoving?(): boolean;
  /** An event keyed in an animation, before listeners hear it. `true` keeps it from later controllers. */
  timelineEvent?(spine: LayoutSpine, animation: string, event: TimelineEvent): boolean;
  /** A controller raised an event with `fire`. */
  fired?(name: string, spine: LayoutSpine, source: EventSource, payload: object | undefined): void;
  /** An animation left its track: stopped, reset, or `displaced` by one that collides with it. */
  animationStopped?(spine: LayoutSpine, animation: string, displaced: boolean): void;
  /** A spine is about to be destroyed: by a reset, or by the game, as a popup that it is done with. */
  removed?(spine: LayoutSpine): void;
  /** Frees what the controller made and forgets its settings. The spines are destroyed afterwards. */
  reset?(keepListeners: boolean): void;
  /** Follows a last `reset`. */
  destroy?(): void;
}

/** What the controllers of one layout share. */
export interface LayoutContext<View extends DisplayNode = DisplayNode> {
  readonly engine: Engine;
  /** By id, in the order they were built. */
  readonly spines: ReadonlyMap<string, LayoutSpine<View>>;
  /** Whether the viewer has asked for less motion. */
  readonly reducedMotion: boolean;
  /** Multiplies the colour of everything that the layout makes, as `0xRRGGBB`. */
  readonly tint: number;

  use(hooks: LayoutHooks): void;

  /** Hangs a node on a slot in place of the one there. It follows a point attachment's visibility. */
  attach(spine: LayoutSpine, slot: string, node: DisplayNode): void;
  /** Tells the host and the listeners, then plays `event_<name>/`. */
  fire(name: string, spine: LayoutSpine, source: EventSource, payload?: object): void;
  /** Whether the animation is on a track and has not finished. */
  isRunning(spine: LayoutSpine, animation: string): boolean;
  /** Asks for a frame: call it when something starts to move, or the picture changes. */
  wake(): void;

  warn(problem: Problem): void;
  error(problem: Problem): void;
  /** Says nothing unless `debug` is set. */
  log(message: string): void;
  /** Runs a caller's callback. What it throws is reported, and stops nothing else. */
  guard(callback: () => void): void;
}

export interface KeyedSlot {
  slot: string;
  key: string;
}

/** The slots named `<prefix><key>`, such as those of `text_`. */
export function keyedSlots({ rig }: LayoutSpine, prefix: string): KeyedSlot[] {
  return rig.info.slots
    .filter(({ name }) => name.startsWith(prefix))
    .map(({ name }) => ({ slot: name, key: name.slice(prefix.length) }));
}

/** The sections of a settings file that apply to a spine, later ones winning. */
export function sectionNames({ id, sourceId, multiple }: LayoutSpine): string[] {
  return multiple ? [...new Set([sourceId, id.replace(/_\d+$/, ''), id])] : [id];
}
