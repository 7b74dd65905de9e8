import { unknownName, type Problem } from '../shared/errors.js';

export interface PlayRequest {
  /** The track to interrupt. Default 0. */
  track?: number;
  /** Loops until stopped. */
  loop?: boolean;
  /** Seconds of crossfade. */
  mix?: number;
  /** A speed multiplier. */
  speed?: number;
  /** Plays from the end to the start. */
  reverse?: boolean;
  /** The start time within the animation, in seconds. If later than `to`, the animation plays backwards. */
  from?: number;
  /** The end time within the animation, in seconds. */
  to?: number;
  /** The total number of plays. */
  repeat?: number;
  /** Seconds to wait first, while the track keeps playing. */
  delay?: number;
  /** The weight over the lower tracks, from 0 to 1. */
  alpha?: number;
  /** Adds to the pose of the lower tracks instead of replacing that pose. */
  additive?: boolean;
}

/** A runtime walks every track up to the highest in use, in each frame. */
const LAST_TRACK = 999;

type Rule = readonly [expects: string, holds: (value: number) => boolean];

const isAmount = (value: number) => value >= 0 && value < Infinity;
const SECONDS: Rule = ['0 or more seconds', isAmount];

const RULES: Record<keyof PlayRequest, Rule | undefined> = {
  track: [`0 to ${LAST_TRACK}`, (track) => track % 1 === 0 && track >= 0 && track <= LAST_TRACK],
  loop: undefined,
  mix: SECONDS,
  speed: ['0 or more', isAmount],
  reverse: undefined,
  from: SECONDS,
  to: SECONDS,
  repeat: ['1 or more whole times', (times) => times >= 1 && Math.floor(times) === times],
  delay: SECONDS,
  alpha: ['0 to 1', (alpha) => alpha >= 0 && alpha <= 1],
  additive: undefined,
};

/** Throws for a value that `play` cannot take, and returns a warning for each unknown option. */
export function checkRequest(request: PlayRequest): Problem[] {
  if (typeof request !== 'object') throw new TypeError('play() takes its options as { loop: true }.');
  return Object.entries(request).flatMap(([name, value]: [string, unknown]) => {
    if (!Object.hasOwn(RULES, name)) return unknownName('option', name, Object.keys(RULES), 'play()');
    const [expects, holds] = RULES[name as keyof PlayRequest] ?? [];
    if (!holds || value == null || (typeof value === 'number' && holds(value))) return [];
    const given = typeof value === 'number' ? value : JSON.stringify(value);
    throw new RangeError(`play() takes ${expects} as its ${name}, and was given ${given}.`);
  });
}
