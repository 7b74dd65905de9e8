import type { TimelineEvent } from '../ports/index.js';

/** What a timeline's event tells its listeners. Its audio file is a matter for the sound player. */
export function keyedValues(event: TimelineEvent): Omit<TimelineEvent, 'audioPath'> {
  const values = { ...event };
  delete values.audioPath;
  return values;
}
