import type { SkeletonInfo } from '../ports/index.js';

/** The queue of animation names for each track. */
export type Program = readonly (readonly string[])[];

export type Names = Pick<SkeletonInfo, 'animations'>;

export const splitNames = (text: string, separator: string, isName: (text: string) => boolean): string[] =>
  isName(text.trim()) ? [text.trim()] : text.split(separator).map((part) => part.trim());

/** Reads `jump > run`. */
export function parseQueue(text: string, { animations }: Names): string[] {
  return splitNames(text, '>', (name) => animations.has(name)).filter(Boolean);
}

/** Reads `jump > run, aim`. A name that holds a comma or an arrow is taken whole. */
export function parseProgram(text: string, info: Names): Program {
  if (info.animations.has(text)) return [[text]];
  return splitNames(text, ',', (name) => info.animations.has(name)).map((queue) => parseQueue(queue, info));
}

/** Reads `base, hats/red`. */
export function parseSkins(text: string, { skins }: SkeletonInfo): string[] {
  return skins.includes(text)
    ? [text]
    : splitNames(text, ',', (name) => skins.includes(name)).filter(Boolean);
}
