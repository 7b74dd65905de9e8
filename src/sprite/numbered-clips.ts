import { cached } from '../shared/memo.js';
import type { SheetClip } from './frames.js';
import type { PackedFrame } from './packed-page.js';

export const LAST_NUMBER = /(?<!\d)\d+(?=\D*$)/;

export const lastNumberIn = (name: string) => Number(LAST_NUMBER.exec(name)?.[0]);

/** Adobe Animate appends four digits to a symbol's name, which may itself end in one. */
const FRAMES_PER_SYMBOL = 10_000;

interface NumberedFrame {
  index: number;
  number: number;
  /** What its name is without the last four digits. */
  symbol: string;
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** `walk_01.png` and `walk (1).png` are of `walk`, and `walk1_left.png` is of `walk_left`. */
function splitName(name: string) {
  const bare = name.replace(/(@[\d.]{1,4}x)?(\.[a-z]+)?$/i, '').replace(/\((\d+)\)$/, '$1');
  const match = LAST_NUMBER.exec(bare);
  if (!match) return undefined;
  const [digits] = match;
  const [before, after] = [bare.slice(0, match.index), bare.slice(match.index + digits.length)];
  const without = (head: string) =>
    head ? head.replace(/[\s_./-]$/, '') + after : after.replace(/^[\s_./-]/, '');
  return { stem: without(before), symbol: without(before + digits.slice(0, -4)), number: Number(digits) };
}

/** Sorts a run by number, and separates `attack10000` from `attack20000`. */
function bySymbol([stem, run]: [string, NumberedFrame[]]): [string, NumberedFrame[]][] {
  run.sort((a, b) => a.number - b.number);
  const symbols = [...groupBy(run, ({ symbol }) => symbol)];
  const eachStartsOver = symbols.every(([, [first]]) => first && first.number % FRAMES_PER_SYMBOL <= 1);
  return symbols.length > 1 && eachStartsOver ? symbols : [[stem, run]];
}

/** A clip for each run of numbered frames. Frames that have only a number make the clip `unnamed`. */
export function numberedClips(frames: readonly PackedFrame[], unnamed: string): Map<string, SheetClip> {
  const numbered = frames.flatMap(({ name }, index) => {
    const parts = splitName(name);
    return parts ? { ...parts, index } : [];
  });
  const runs = [...groupBy(numbered, ({ stem }) => stem || unnamed)]
    .flatMap(bySymbol)
    .filter(([, run]) => run.length > 1 || run.some(({ index }) => frames[index]?.indexed));
  return new Map(runs.map(([name, run]) => [name || unnamed, { frames: run.map(({ index }) => index) }]));
}
