import type { TimelineEvent } from '../ports/index.js';

/** The values of a timeline event that listeners get. The audio path goes only to the sound player. */
export function keyedValues(event: TimelineEvent): Omit<TimelineEvent, 'audioPath'> {
  const values = { ...event };
  delete values.audioPath;
  return values;
}
