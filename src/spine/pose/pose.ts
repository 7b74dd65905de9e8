import type * as spine from '../spine-ts.js';
import type { Recolor, SkeletonDisplay } from './skeleton-display.js';

/** spine-ts's `Physics`. Runtimes before 4.2 take no such argument. */
const PHYSICS_RESET = 1;
const PHYSICS_POSE = 3;

/** Keeps a skeleton's pose up to date, but computes it only on demand. */
export class Pose {
  /** Callbacks that run just before the world transforms are computed. */
  readonly callbacks = new Set<() => void>();
  /** Callbacks that run just before the tracks are applied. */
  readonly beforeApply = new Set<() => void>();
  /** Functions that revert what a callback wrote for a single pose. */
  readonly undos: (() => void)[] = [];
  /** One for each of the `callbacks` that changes only a colour. It makes that change to the runs of a shared pose. */
  readonly recolors = new Set<Recolor>();
  /** The entry that the rig's last `advance` drew from a shared pose. */
  shared: spine.TrackEntry | undefined;
  readonly #display: SkeletonDisplay;
  readonly #updateWorld: (physics?: number) => void;
  /** The tracks have moved on without being applied. */
  #isBehind = false;
  /** Local poses have changed since world transforms were computed. */
  #isWorldStale = false;
  #resetsPhysics = false;
  #isExposed = false;

  constructor(display: SkeletonDisplay) {
    const { skeleton } = display;
    this.#display = display;
    display.pose = this;
    this.#updateWorld = skeleton.updateWorldTransform.bind(skeleton);
    // pixi-spine has no hook here, and spine-pixi's hook belongs to the game.
    skeleton.updateWorldTransform = (physics) => {
      this.#isWorldStale = true;
      if (this.callbacks.size) for (const callback of this.callbacks) callback();
      if (this.#resetsPhysics) this.#updateWorld(PHYSICS_RESET);
      this.#updateWorld(physics);
      this.#isWorldStale = this.#resetsPhysics = false;
    };
  }

  get isDriven(): boolean {
    return this.#isExposed || this.callbacks.size > this.recolors.size;
  }

  /** User code now holds the bones, and may read or move them at any time. */
  expose(): void {
    this.settle();
    this.#isExposed = true;
    this.#display.showShared?.(undefined);
  }

  advance(seconds: number): void {
    this.#isBehind = false;
    if (this.beforeApply.size) for (const callback of this.beforeApply) callback();
    this.#display.update(seconds);
  }

  /** Call before the tracks are applied, or the slots are reset. */
  undo(): void {
    while (this.undos.length) this.undos.pop()?.();
  }

  /** Marks the pose as behind the tracks, to be computed on demand. */
  postpone(): void {
    this.#isBehind = true;
  }

  /** As `postpone`, and resets physics, which would react to the skipped poses as one sudden move. */
  postponeAndResetPhysics(): void {
    this.#isBehind = this.#resetsPhysics = true;
  }

  resetPhysics(): void {
    this.#resetsPhysics = true;
  }

  /** Called when the node is destroyed. The last pose stays. */
  stop(): void {
    this.#isBehind = false;
    this.callbacks.clear();
  }

  /** Call before reading local poses. */
  settle(): void {
    if (this.#isBehind) this.advance(0);
  }

  /** Call before writing local poses. */
  edit(): void {
    this.settle();
    this.#isWorldStale = true;
  }

  /** Call before returning anything to the setup pose. */
  beginReset(): void {
    this.edit();
    this.undo();
  }

  /** Call before reading world transforms. */
  settleWorld(): void {
    this.settle();
    if (!this.#isWorldStale) return;
    this.#isWorldStale = false;
    this.#updateWorld(PHYSICS_POSE);
  }
}
