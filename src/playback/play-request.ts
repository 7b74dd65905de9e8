import { unknownName, type Problem } from '../shared/errors.js';

export interface PlayRequest {
  /** The track to interrupt. Default 0. */
  track?: number;
  /** Goes round until it is stopped. */
  loop?: boolean;
  /** Seconds of crossfade. */
  mix?: number;
  /** Multiplies its speed. */
  speed?: number;
  /** Plays from the end to the start. */
  reverse?: boolean;
  /** Where in the animation it starts, in seconds. Past `to`, it plays backwards. */
  from?: number;
  /** Where in the animation it ends, in seconds. */
  to?: number;
  /** How many times it plays in all. */
  repeat?: number;
  /** Seconds to wait first, during which the track goes on as it was. */
  delay?: number;
  /** How much it counts over the tracks beneath, from 0 to 1. */
  alpha?: number;
  /** Adds its motion to that of the tracks beneath, where it would replace it. */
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

/** Throws for a value that `play` cannot take, and gives a warning for each option that it does not have. */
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
