import type { TimelineEvent } from '../ports/index.js';
import type { Instance } from './instance.js';

/** The lifecycle callbacks of a layout's controllers, which are called in the order they were registered. */
export interface LayoutHooks {
  /** A spine or a clone was created, and is not yet nested. */
  created?(spine: Instance): void;
  /** A new spine, once all the spines of its build exist and are nested. */
  wire?(spine: Instance): void;
  /** A build is complete and about to play. `manifest` is its source, if it had one. */
  built?(manifest: object | undefined): void;
  /** The spines of a build have started their `init` animations. */
  started?(spines: readonly Instance[]): void;
  /** The layout's `tint` has changed. */
  tinted?(): void;
  /** A call has changed something between frames, and the spines are about to be posed. */
  beforePose?(): void;
  /** Once a frame, after the spines. `seconds` is stage time, before any speed. */
  advance?(seconds: number): void;
  /** Whether `advance` still has work to do. The stage's clock stops when no controller has any. */
  isMoving?(): boolean;
  /** An event keyed in an animation, before the listeners get it. `true` hides it from later controllers. */
  timelineEvent?(spine: Instance, animation: string, event: TimelineEvent): boolean;
  /** An animation left its track: stopped, reset, or `displaced` by one that collides with it. */
  animationStopped?(spine: Instance, animation: string, displaced: boolean): void;
  /** A spine is about to be destroyed: by a reset, or by the game, as a popup that it is done with. */
  removed?(spine: Instance): void;
  /** Frees what the controller made and forgets its settings. The spines are destroyed afterwards. */
  reset?(keepListeners: boolean): void;
  /** Called after the final `reset`. */
  destroy?(): void;
}
