import { SpineStageError } from '../shared/errors.js';
import type { Clips } from './clips.js';
import { checkClipLength } from './frames.js';

const badClip = (flaw: string) =>
  new SpineStageError('bad-sheet', `${flaw}. Write clips as "walk: 4-7; idle: 0 1", or as JSON.`);

// Word processors turn a hyphen into one of the other dashes.
const DASH = /\s*(?:[-‐-―−]|\.\.)\s*/g;

function readRange(clip: string, word: string): number[] {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(word) ?? [];
  if (first === undefined) throw badClip(`"${word}" in the clip "${clip}" is not a frame or a range`);
  const [from, to] = [Number(first), Number(last)];
  const length = Math.abs(to - from) + 1;
  checkClipLength(clip, length);
  return Array.from({ length }, (_, step) => from + step * Math.sign(to - from));
}

function readClip(entry: string): [string, number[]] {
  const colon = entry.lastIndexOf(':');
  const name = entry.slice(0, Math.max(colon, 0)).trim();
  const words = entry
    .slice(colon + 1)
    .replace(DASH, '-')
    .match(/[^\s,]+/g);
  if (!name || !words) throw badClip(`"${entry.trim()}" needs a name, a colon and frames`);
  const frames: number[] = [];
  for (const word of words) checkClipLength(name, frames.push(...readRange(name, word)));
  return [name, frames];
}

/** Reads `walk: 4-7; idle: 0 1`. A range may run backwards, and a new line may stand for a semicolon. */
export function parseClipShorthand(text: string): Clips {
  const entries = text.split(/;|\n(?=[^\n;]*:)/).filter((entry) => entry.trim());
  return Object.fromEntries(entries.map(readClip));
}
