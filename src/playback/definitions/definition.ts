import type { Point } from '../../ports/index.js';
import type { Problem } from '../../shared/errors.js';

interface Named {
  readonly name: string;
  warn(problem: Problem): void;
}

/** A `<spine-blend>`. `goal` and `smoothing` are read anew in each step. */
export interface BlendDefinition extends Named {
  readonly stops: string;
  readonly goal: Point;
  readonly smoothing: number;
}

/** A `<spine-state>`. Each of its three parts names an animation or a blend, or is empty. */
export interface StateDefinition extends Named {
  readonly enter: string;
  readonly animation: string;
  readonly exit: string;
  /** Called in each step. A state is active from the start of its entrance to the end of its exit. */
  setActive(isActive: boolean): void;
}

/** Gives a skeleton one more name to play. */
export type Definition = BlendDefinition | StateDefinition;
