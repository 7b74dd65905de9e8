import { multiply, WHITE } from '../shared/color.js';
import type { Actor } from './actor.js';
import { Placement } from './placement.js';

/** How an actor stands among its relatives: its order, its slot, and the tint and time that it passes down. */
export abstract class Member extends Placement {
  #z = 0;
  #order = 0;
  #layer: string | undefined;
  #attach = '';
  #hidden = false;
  #tint = WHITE;
  #paused = false;
  #speed = 1;

  abstract readonly parent: Actor | undefined;

  /** Siblings are drawn in order of `z`, then of `order`. */
  get z(): number {
    return this.#z;
  }
  set z(value: number) {
    this.#z = value;
    this.parent?.reorder();
  }

  get order(): number {
    return this.#order;
  }
  set order(value: number) {
    if (value === this.#order) return;
    this.#order = value;
    this.parent?.reorder();
  }

  /** The stage's layer to be drawn in. A nested actor is in its parent's. */
  get layer(): string | undefined {
    return this.#layer;
  }
  set layer(value: string | undefined) {
    this.#layer = value;
    this.layerChanged();
  }

  /** The slot of the parent to hang on. */
  get attach(): string {
    return this.#attach;
  }
  set attach(value: string) {
    this.#attach = value;
    this.parent?.regroup();
  }

  get hidden(): boolean {
    return this.#hidden;
  }
  set hidden(value: boolean) {
    this.#hidden = value;
    this.moved();
  }

  /** `0xRRGGBB` */
  get tint(): number {
    return this.#tint;
  }
  set tint(value: number) {
    this.#tint = value;
    this.tintChanged();
  }

  /** The tint as drawn, with those of all its ancestors. */
  get drawnTint(): number {
    return multiply(this.#tint, this.parent?.drawnTint ?? WHITE);
  }

  get paused(): boolean {
    return this.#paused;
  }
  set paused(value: boolean) {
    this.#paused = value;
    this.invalidate();
  }

  get speed(): number {
    return this.#speed;
  }
  set speed(value: number) {
    this.#speed = value;
    this.invalidate();
  }

  /** Its seconds for each of its parent's. */
  get timeScale(): number {
    return this.#paused ? 0 : this.#speed;
  }

  abstract invalidate(): void;
  protected abstract layerChanged(): void;
  protected abstract tintChanged(): void;
}
