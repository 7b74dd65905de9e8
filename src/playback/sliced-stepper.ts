import { LIMITS } from '../shared/limits.js';

/** Bounds the work when a listener answers every end with another animation of no length. */
const MAX_EMPTY_SLICES = 16;
/** A jump stops wherever something has to start, and a listener could add such stops for ever. */
const MAX_STOPS = 1000;
const MAX_EVENTS_WITH_STOPS = 2 * LIMITS.eventsPerStep;

/**
 * Cuts a step into slices, so that one long step gives the same poses and events as many short ones. Past a limit it
 * jumps instead, which lands on the right pose and leaves out events.
 */
export abstract class SlicedStepper {
  protected stepInSlices(seconds: number, seen: boolean): void {
    let left = seconds;
    let slices = 0;
    let emptySlices = 0;
    let events = 0;
    let stops = 0;
    do {
      let slice = Math.min(left, this.beginSlice());
      emptySlices = slice === 0 ? emptySlices + 1 : 0;
      const jump = this.secondsToJump(left, events, slices++);
      if (jump > 0)
        slice = stops++ < MAX_STOPS && events < MAX_EVENTS_WITH_STOPS ? this.cutAtStop(jump) : jump;
      left -= slice;
      events += this.stepSlice(slice, seen, left === 0);
    } while (emptySlices < MAX_EMPTY_SLICES && this.continues(left));
  }

  /** Starts whatever is due, and returns the longest slice that misses no event. */
  protected abstract beginSlice(): number;

  /** How much of the time left to jump over, given the work so far. Within the limits, 0 or less. */
  protected abstract secondsToJump(left: number, events: number, slices: number): number;

  /** Shortens a jump to the first moment at which another animation starts. */
  protected abstract cutAtStop(jump: number): number;

  /** Steps the players and delivers their reports. Returns how many there were. */
  protected abstract stepSlice(seconds: number, seen: boolean, isLast: boolean): number;

  protected abstract continues(left: number): boolean;
}
