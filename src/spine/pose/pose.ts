import type { RigView } from './rig-view.js';

/** spine-ts's `Physics`. Runtimes before 4.2 take no such argument. */
const PHYSICS_RESET = 1;
const PHYSICS_POSE = 3;

/** Keeps a skeleton's pose up to date, but works it out no sooner than something needs it. */
export class Pose {
  beforeWorldTransform: (() => void) | undefined;
  readonly #view: RigView;
  readonly #updateWorld: (physics?: number) => void;
  /** The tracks have moved on without being applied. */
  #isBehind = false;
  /** Local poses have changed since world transforms were computed. */
  #isWorldStale = false;
  #resetsPhysics = false;

  constructor(view: RigView) {
    const { skeleton } = view;
    this.#view = view;
    view.settlePose = () => this.settle();
    this.#updateWorld = skeleton.updateWorldTransform.bind(skeleton);
    // pixi-spine has no hook here, and that of spine-pixi is the game's to use.
    skeleton.updateWorldTransform = (physics) => {
      this.#isWorldStale = true;
      this.beforeWorldTransform?.();
      if (this.#resetsPhysics) this.#updateWorld(PHYSICS_RESET);
      this.#updateWorld(physics);
      this.#isWorldStale = this.#resetsPhysics = false;
    };
  }

  advance(seconds: number): void {
    this.#isBehind = false;
    this.#view.update(seconds);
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
    this.beforeWorldTransform = undefined;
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
