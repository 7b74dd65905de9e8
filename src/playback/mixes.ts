import { splitNames, type Names } from './program.js';

export const ANY = '*';

/** The crossfade from one animation to another. */
export interface Mix {
  from: string;
  to: string;
  seconds: number;
}

export type SideNames = readonly (string | undefined)[];

/** Reads `run > jump: 0.05; * > idle: 0.4`. Each invalid part goes to `refuse`. */
export function parseMixes(text: string, { animations }: Names, refuse: (part: string) => void): Mix[] {
  return text.split(';').flatMap((part) => {
    const [, pair = '', seconds] = /^(.*):\s*(\d*\.?\d+)s?\s*$/s.exec(part) ?? [];
    const [from, to, ...rest] = splitNames(pair, '>', (name) => animations.has(name));
    if (from && to && !rest.length) return { from, to, seconds: Number(seconds) };
    if (part.trim()) refuse(part.trim());
    return [];
  });
}

/**
 * The most specific matching pair wins, and among equals the last. Each side has the name of its animation, and of its
 * state if it has one. An empty track matches only `*`.
 */
export function mixBetween(mixes: readonly Mix[], from: SideNames, to: SideNames): number | undefined {
  const fitting = mixes.filter((mix) => [...from, ANY].includes(mix.from) && [...to, ANY].includes(mix.to));
  const named = (mix: Mix) => Number(mix.from !== ANY) + Number(mix.to !== ANY);
  return fitting.sort((a, b) => named(a) - named(b)).at(-1)?.seconds;
}
