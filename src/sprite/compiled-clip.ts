/** A clip, ready to play. Every sprite with the same sheet and options shares it. */
export interface CompiledClip {
  readonly name: string;
  readonly frames: readonly number[];
  /** When each frame ends, in seconds. */
  readonly ends: Float64Array;
  readonly duration: number;
  readonly loop: boolean;
}

/** A sum of time steps may fall short of a frame's end by this rounding error, and still counts as reaching it. */
export const EPSILON = 1e-9;

/**
 * The first step of a clip that ends after `times[place]`, or else the last step. The time is passed in its array
 * because JavaScript engines allocate for a fraction that is passed as an argument.
 */
export function stepAt({ ends }: CompiledClip, times: readonly number[], place: number): number {
  const time = times[place] as number;
  let low = 0;
  for (let high = ends.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (time < (ends[middle] as number) - EPSILON) high = middle;
    else low = middle + 1;
  }
  return low;
}
