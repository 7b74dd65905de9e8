import type { SkeletonInfo } from '../ports/index.js';

/** For each track, the animations that it plays in turn. */
export type Program = readonly (readonly string[])[];

const split = (text: string, separator: string, isName: (text: string) => boolean): string[] =>
  isName(text.trim()) ? [text.trim()] : text.split(separator).map((part) => part.trim());

/** Reads `jump > run, aim`. A name that holds a comma or an arrow is taken whole. */
export function parseProgram(text: string, { animations }: SkeletonInfo): Program {
  if (animations.has(text)) return [[text]];
  const isName = (name: string) => animations.has(name);
  return split(text, ',', isName).map((queue) => split(queue, '>', isName).filter(Boolean));
}

/** Reads `base, hats/red`. With no name, an export whose default skin draws nothing wears its first. */
export function parseSkins(text: string, { skins, defaultSkinDraws }: SkeletonInfo): string[] {
  if (skins.includes(text)) return [text];
  const names = split(text, ',', (name) => skins.includes(name)).filter(Boolean);
  return names.length || defaultSkinDraws ? names : skins.filter((name) => name !== 'default').slice(0, 1);
}
