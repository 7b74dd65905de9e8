import { fileNameOf, isOpaque, siblingUrl, splitFileName } from './urls.js';

/** The stems that a skeleton's atlas may have, in order: its own, without `-pro` or `-ess`, with `-pma`. */
export function atlasStems(stem: string): string[] {
  const bare = stem.replace(/-(pro|ess)$/i, '');
  return [...new Set([stem, bare, `${stem}-pma`, `${bare}-pma`])];
}

/** The atlas URLs to try, in order: those up to the one that Spine would have written, and the rest. */
export function candidatesFor(skeletonUrl: string): [likely: string[], unlikely: string[]] {
  if (isOpaque(skeletonUrl)) return [[], []];
  const [stem, extension] = splitFileName(fileNameOf(skeletonUrl));
  const suffixes = ['.atlas', '.atlas.txt'];
  if (/\.(bytes|txt)$/i.test(extension)) suffixes.reverse();
  if (/[A-Z]/.test(extension)) suffixes.push(...suffixes.map((suffix) => suffix.toUpperCase()));

  const stems = atlasStems(stem);
  const urls = stems.flatMap((name) => suffixes.map((suffix) => siblingUrl(skeletonUrl, name + suffix)));
  const likely = /-(pro|ess)$/i.test(stem) ? suffixes.length + 1 : 1;
  return [urls.slice(0, likely), urls.slice(likely)];
}
