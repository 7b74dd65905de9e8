import type { Rect } from '../ports/index.js';
import { union } from '../shared/rects.js';

const SECONDS = { out: 0.25, back: 0.6 };
const SIDES = ['x', 'y', 'width', 'height'] as const;

const isSame = (a: Rect, b: Rect) => SIDES.every((side) => Math.abs(a[side] - b[side]) < 1e-6);

/** Moves a frame to each new goal: quickly when the frame grows, and slowly when it shrinks. */
export class FrameEasing {
  frame: Rect;
  #from: Rect;
  #goal: Rect;
  #seconds = 1;
  /** From 0 to 1. */
  #progress = 1;

  constructor(frame: Rect) {
    this.frame = this.#from = this.#goal = frame;
  }

  get moving(): boolean {
    return this.#progress < 1;
  }

  /** Returns whether the goal changed. */
  aim(goal: Rect): boolean {
    if (isSame(goal, this.#goal)) return false;
    this.#from = this.frame;
    this.#goal = goal;
    this.#seconds = isSame(union(goal, this.frame) as Rect, this.frame) ? SECONDS.back : SECONDS.out;
    this.#progress = 0;
    return true;
  }

  /** On the way, the frame always holds `drawn`, so that a sudden move is never cut. */
  step(seconds: number, drawn: Rect | undefined): void {
    const progress = (this.#progress = Math.min(this.#progress + seconds / this.#seconds, 1));
    const share = progress * progress * (3 - 2 * progress);
    const eased = { ...this.#goal };
    for (const side of SIDES) eased[side] += (this.#from[side] - eased[side]) * (1 - share);
    this.frame = union(eased, this.moving ? drawn : undefined) as Rect;
  }
}
