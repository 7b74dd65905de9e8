import type { SkeletonInfo } from '../ports/index.js';
import { splitNames } from './program.js';

export const ANY = '*';

/** The crossfade from one animation to another. */
export interface Mix {
  from: string;
  to: string;
  seconds: number;
}

/** Reads `run > jump: 0.05; * > idle: 0.4`. Each invalid part goes to `refuse`. */
export function parseMixes(
  text: string,
  { animations }: SkeletonInfo,
  refuse: (part: string) => void,
): Mix[] {
  return text.split(';').flatMap((part) => {
    const [, pair = '', seconds] = /^(.*):\s*(\d*\.?\d+)s?\s*$/s.exec(part) ?? [];
    const [from, to, ...rest] = splitNames(pair, '>', (name) => animations.has(name));
    if (from && to && !rest.length) return { from, to, seconds: Number(seconds) };
    if (part.trim()) refuse(part.trim());
    return [];
  });
}

/** The most specific matching pair wins, and among equals the last. An empty track matches only `*`. */
export function mixBetween(mixes: readonly Mix[], from = ANY, to = ANY): number | undefined {
  const fitting = mixes.filter((mix) => [from, ANY].includes(mix.from) && [to, ANY].includes(mix.to));
  const named = (mix: Mix) => Number(mix.from !== ANY) + Number(mix.to !== ANY);
  return fitting.sort((a, b) => named(a) - named(b)).at(-1)?.seconds;
}
