import type { RigView } from './rig-view.js';

/** spine-ts's `Physics`. Runtimes before 4.2 take no such argument. */
const PHYSICS_RESET = 1;
const PHYSICS_POSE = 3;

/** Keeps a skeleton's pose up to date, but works it out no sooner than something needs it. */
export class Pose {
  /** These run just before the world transforms. */
  readonly callbacks = new Set<() => void>();
  /** These run just before the tracks are applied. */
  readonly preludes = new Set<() => void>();
  /** These take back what a callback wrote for one pose only. */
  readonly undos: (() => void)[] = [];
  readonly #view: RigView;
  readonly #updateWorld: (physics?: number) => void;
  /** The tracks have moved on without being applied. */
  #isBehind = false;
  /** Local poses have changed since world transforms were computed. */
  #isWorldStale = false;
  #resetsPhysics = false;
  #isExposed = false;

  constructor(view: RigView) {
    const { skeleton } = view;
    this.#view = view;
    view.pose = this;
    this.#updateWorld = skeleton.updateWorldTransform.bind(skeleton);
    // pixi-spine has no hook here, and that of spine-pixi is the game's to use.
    skeleton.updateWorldTransform = (physics) => {
      this.#isWorldStale = true;
      if (this.callbacks.size) for (const callback of this.callbacks) callback();
      if (this.#resetsPhysics) this.#updateWorld(PHYSICS_RESET);
      this.#updateWorld(physics);
      this.#isWorldStale = this.#resetsPhysics = false;
    };
  }

  get isDriven(): boolean {
    return this.#isExposed || this.callbacks.size > 0;
  }

  /** Code that is not ours has a hold on the bones, and may read or move them at any time from now on. */
  expose(): void {
    this.settle();
    this.#isExposed = true;
    this.#view.showShared?.(undefined);
  }

  advance(seconds: number): void {
    this.#isBehind = false;
    if (this.preludes.size) for (const prelude of this.preludes) prelude();
    this.#view.update(seconds);
  }

  /** Before the tracks are applied, or the slots set up. */
  undo(): void {
    while (this.undos.length) this.undos.pop()?.();
  }

  /** The tracks have moved on, and the pose waits until it is needed. */
  postpone(): void {
    this.#isBehind = true;
  }

  /** Physics did not follow the missed poses, and would take the jump for a shove. */
  fallBehind(): void {
    this.#isBehind = this.#resetsPhysics = true;
  }

  resetPhysics(): void {
    this.#resetsPhysics = true;
  }

  /** The view is gone, and the last pose stands. */
  stop(): void {
    this.#isBehind = false;
    this.callbacks.clear();
  }

  /** Before local poses are read. */
  settle(): void {
    if (this.#isBehind) this.advance(0);
  }

  /** Before local poses are written. */
  edit(): void {
    this.settle();
    this.#isWorldStale = true;
  }

  /** Before world transforms are read. */
  settleWorld(): void {
    this.settle();
    if (!this.#isWorldStale) return;
    this.#isWorldStale = false;
    this.#updateWorld(PHYSICS_POSE);
  }
}
