import type { Point } from '../ports/index.js';
import type { Actor } from './actor.js';
import type { View } from './view.js';

/** Comes between the point that a camera is aimed at and the point that it shows. */
export interface Motion {
  /** Says whether the motion continues. */
  step(seconds: number, view: View): boolean;
  /** The world point to centre now. */
  centre(view: View): Point;
}

/** What a stage looks at. Until it is first used, the stage frames its content instead. */
export class Camera {
  /** Only a `<spine-camera>` glides, shakes or has limits. */
  motion: Motion | undefined;

  #x = 0;
  #y = 0;
  #zoom = 1;
  #padding = 100;
  #target: Actor | undefined;
  #active = false;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get active(): boolean {
    return this.#active;
  }
  get x(): number {
    return this.#x;
  }
  get y(): number {
    return this.#y;
  }
  get target(): Actor | undefined {
    return this.#target;
  }

  get zoom(): number {
    return this.#zoom;
  }
  set zoom(value: number) {
    this.#zoom = value;
    this.#use();
  }

  /** World units added to each side of the stage's `viewport`. */
  get padding(): number {
    return this.#padding;
  }
  set padding(value: number) {
    this.#padding = value;
    this.#changed();
  }

  /** Centres a world point. While the camera follows an actor, the actor wins. */
  lookAt(x: number, y: number): void {
    if (this.#active && x === this.#x && y === this.#y) return;
    this.#x = x;
    this.#y = y;
    this.#use();
  }

  follow(target: Actor): void {
    this.#target = target;
    this.#use();
  }

  /** Stays where it is. */
  stopFollowing(): void {
    this.#target = undefined;
  }

  /** As if it had never been used. */
  reset(): void {
    this.#x = this.#y = 0;
    this.#zoom = 1;
    this.#padding = 100;
    this.#target = this.motion = undefined;
    this.#active = false;
    this.#changed();
  }

  #use(): void {
    this.#active = true;
    this.#changed();
  }
}
