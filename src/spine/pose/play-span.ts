import type { Span } from '../../ports/index.js';
import { derived } from '../../shared/derived.js';
import { isEventTimeline } from '../keys.js';
import type * as spine from '../spine-ts.js';

/** A binary export keeps the times of its keys as 32-bit floats. */
const KEY_SLACK = 1e-6;

/**
 * Makes an entry play a span of its animation. The runtimes' own options fall short: none counts repeats, those before
 * 4.0 cannot reverse, and those before 4.3 fire the wrong events for a part and none in reverse.
 */
export function playSpan(entry: spine.TrackEntry, span: Span): void {
  const { from, to, repeat } = (entry.span = span);
  const length = Math.abs(to - from);
  const direction = Math.sign(to - from) || 1;
  const cycleAt = (time: number) => length && Math.min(Math.floor(time / length), repeat - 1);

  entry.getAnimationTime = () =>
    from + direction * Math.min(entry.trackTime - cycleAt(entry.trackTime) * length, length);

  function fire(keys: readonly spine.Event[], fired: spine.Event[]): void {
    const { trackLast, trackTime } = entry;
    // As in the runtimes, a step over many cycles fires the keys of few.
    const first = Math.max(cycleAt(Math.max(trackLast, 0)), cycleAt(trackTime) - 1);
    for (let cycle = first; cycle <= cycleAt(trackTime); cycle++) {
      for (const key of keys) {
        const offset = (key.time - from) * direction;
        const time = cycle * length + Math.min(Math.max(offset, 0), length);
        const isWithin = offset > -KEY_SLACK && offset < length + KEY_SLACK;
        if (isWithin && time > trackLast && time <= trackTime) fired.push(key);
      }
    }
  }

  const timelines = entry.animation.timelines.map((timeline) => {
    if (!isEventTimeline(timeline)) return timeline;
    // A blend's events change with its heaviest stop.
    const keys = () => (direction < 0 ? timeline.events.toReversed() : timeline.events);
    return derived(timeline, {
      apply: (...[, , , fired]: (spine.Event[] | null)[]) => fired && fire(keys(), fired),
    });
  });
  entry.animation = derived(entry.animation, { timelines });
}
