import { shareLeft } from '../shared/smoothing.js';
import type { Actor } from '../stage/actor.js';
import type { BoneGoal, BoneMove } from './bone-driver.js';

/** A bone that is this near to its goal, in units or degrees, has arrived. */
const NEAR = 0.005;

/**
 * Limits and smooths the move of a driven bone. What eases away is the jump that each new goal would cause, and not
 * the move itself. So a bone that has arrived stays on its goal, whatever the animations do.
 */
export class BoneEasing {
  /** The radii of an ellipse about the bone's animated place. */
  limit: readonly [number, number] | undefined;
  smoothing = 0;

  readonly #actor: Actor;
  #goal: BoneGoal | undefined;
  #shown: BoneMove | undefined;
  #lag: BoneMove | undefined;
  /** The share of the lag that the time since the last pose has left. */
  #share = 1;

  constructor(actor: Actor) {
    this.#actor = actor;
    (actor.drivers ??= new Set()).add(this);
  }

  /** Before each step. */
  bind(seconds: number): void {
    const smoothing = this.#actor.stage?.reducedMotion ? 0 : this.smoothing;
    this.#share = (this.#lag ? this.#share : 1) * shareLeft(seconds, smoothing);
    if (!this.#lag) return;
    if (this.#share < 1) this.#actor.repose();
    // A rig that nobody sees is not posed, and must still come to rest.
    if (sizeOf(this.#lag) * this.#share < NEAR) this.#setLag(undefined);
  }

  readonly adjust = (move: BoneMove, goal: BoneGoal): void => {
    this.#clamp(move);
    const shown = goal === this.#goal ? undefined : this.#shown;
    const turn = (shown?.turn ?? 0) - move.turn;
    const lag = shown
      ? { x: shown.x - move.x, y: shown.y - move.y, turn: turn - 360 * Math.round(turn / 360) }
      : this.#lag;
    if (lag) {
      for (const part of ['x', 'y', 'turn'] as const) move[part] += lag[part] *= this.#share;
      this.#clamp(move);
      this.#setLag(sizeOf(lag) < NEAR ? undefined : lag);
    }
    this.#goal = goal;
    this.#shown = move;
    this.#share = 1;
  };

  destroy(): void {
    this.#setLag(undefined);
    this.#actor.drivers?.delete(this);
  }

  #clamp(move: BoneMove): void {
    if (!this.limit) return;
    const [across, down] = this.limit;
    const reach = Math.max(Math.hypot(across && move.x / across, down && move.y / down), 1);
    move.x = across && move.x / reach;
    move.y = down && move.y / reach;
  }

  #setLag(lag: BoneMove | undefined): void {
    this.#lag = lag;
    if (lag) (this.#actor.clock.motions ??= new Set()).add(this.#keepClockRunning);
    else this.#actor.clock.motions?.delete(this.#keepClockRunning);
  }

  readonly #keepClockRunning = (): void => undefined;
}

const sizeOf = ({ x, y, turn }: BoneMove) => Math.hypot(x, y, turn);
