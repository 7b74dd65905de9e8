import type { Director } from './animations/director.js';
import type { Instance } from './instance.js';
import type { World } from './world.js';

/** A long step is cut up, so that what an event starts on the way gets its share of the time. */
const LONGEST_SLICE_SECONDS = 0.05;
/** Keeps a ring of `_next_` animations that have no length from taking the whole frame. */
const SHORTEST_SLICE_SECONDS = 0.001;

/** Moves a layout through time. */
export class Stepper {
  readonly #world: World;
  readonly #director: Pick<Director, 'hear'>;
  #stepping = false;

  constructor(world: World, director: Pick<Director, 'hear'>) {
    this.#world = world;
    this.#director = director;
  }

  get moving(): boolean {
    for (const spine of this.#world.spines.values()) if (this.#isMoving(spine)) return true;
    return this.#world.hooks.some((hooks) => hooks.isMoving?.());
  }

  step(seconds: number, seen: boolean): void {
    if (this.#stepping) return;
    this.#stepping = true;
    try {
      this.#world.unposed(() => this.#slices(seconds > 0 && seconds < Infinity ? seconds : 0, seen));
    } finally {
      this.#stepping = false;
    }
    if (seen) for (const { tracks } of this.#world.spines.values()) if (tracks.stale) tracks.pose();
  }

  #slices(seconds: number, seen: boolean): void {
    const { spines, hooks, host, reducedMotion } = this.#world;
    let left = seconds;
    do {
      const slice = Math.min(left, this.#longestSlice());
      left -= slice;
      const options = { seen: seen && left === 0, reducedMotion };
      // A game may drive a spine's own state behind our back, so only under a host does a still one rest.
      for (const spine of spines.values())
        if (!host || this.#isMoving(spine)) spine.tracks.step(slice * spine.timeScale, options);
      for (const spine of spines.values()) if (spine.tracks.reports.length) this.#director.hear(spine);
      for (const each of hooks) each.advance?.(slice);
    } while (left > 0 && (!host || this.moving));
  }

  #isMoving({ tracks, timeScale }: Instance): boolean {
    return tracks.reports.length > 0 || (timeScale > 0 && tracks.isMoving(this.#world.reducedMotion));
  }

  #longestSlice(): number {
    let seconds = LONGEST_SLICE_SECONDS;
    for (const { tracks, timeScale } of this.#world.spines.values())
      if (timeScale > 0) seconds = Math.min(seconds, tracks.longestStep / timeScale);
    return Math.max(seconds, SHORTEST_SLICE_SECONDS);
  }
}
