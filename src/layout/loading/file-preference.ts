import { ranked } from '../../loading/folder/paths.js';
import { withoutFolder, withoutQuery } from '../../loading/urls.js';

/** Smallest first. A format that is not here, such as a GPU's compressed one, comes last. */
const FORMATS = ['avif', 'webp', 'png', 'jpg', 'jpeg'];
const UNDECODABLE = /\.(ktx2?|basis|dds|astc|etc|bc\d)\b/i;

const fileOf = (path: string) => withoutFolder(withoutQuery(path));

/** 2 for `hero@2x.png`. */
export function resolutionOf(path: string): number {
  return Number(/(?:@|%40)(\d*\.?\d+)x\b/.exec(fileOf(path))?.[1]) || 1;
}

function formatRank(path: string): number {
  const parts = fileOf(path).toLowerCase().split('.').slice(1);
  const rank = FORMATS.findIndex((format) => parts.includes(format));
  return rank < 0 ? FORMATS.length : rank;
}

/**
 * Orders one asset's files, best first: the lowest resolution that is at least the one wanted, then the
 * higher ones, then the lower ones from the top; and within a resolution by format.
 */
export function byPreference(paths: readonly string[], wanted: number): string[] {
  return ranked(paths, (path) => {
    const excess = resolutionOf(path) - wanted;
    return [UNDECODABLE.test(fileOf(path)), excess < 0, Math.abs(excess), formatRank(path)];
  });
}
