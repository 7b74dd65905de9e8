import { fileNameOf, isOpaque, isZipUrl, siblingUrl, splitFileName, withQueryOf } from './urls.js';

/** The stems that a skeleton's atlas may have, in order: its own, without `-pro` or `-ess`, with `-pma`. */
export function atlasStems(stem: string): string[] {
  const bare = stem.replace(/-(pro|ess)$/i, '');
  return [...new Set([stem, bare, `${stem}-pma`, `${bare}-pma`])];
}

/** The URLs that Spine would have given a skeleton's atlas: one, or two for a `-pro` or an `-ess`. */
export function likelyAtlases(skeletonUrl: string): string[] {
  if (isOpaque(skeletonUrl) || isZipUrl(skeletonUrl)) return [];
  const [stem, extension] = splitFileName(fileNameOf(skeletonUrl));
  const suffix = /\.(bytes|txt)$/i.test(extension) ? '.atlas.txt' : '.atlas';
  return [...new Set([stem, stem.replace(/-(pro|ess)$/i, '')])].map((name) =>
    siblingUrl(skeletonUrl, name + suffix),
  );
}

/** The URL of `x.atlas.txt` for that of `x.atlas`, and the reverse. */
export const withOtherExtension = (atlasUrl: string) =>
  atlasUrl.replace(/\.atlas(\.txt)?(?=\?|$)/, (_, txt) => (txt ? '.atlas' : '.atlas.txt'));

/** Reads `a.atlas, b.atlas`. A comma may also be part of one URL, so it counts only where a URL can end. */
export function namedAtlases(skeletonUrl: string, typed: string): string[] {
  const parts = typed.split(/(?<=\.atlas|\.txt)\s*,\s*|(?<=(?:\?|blob:)\S*),\s+/i);
  return parts.filter(Boolean).map((part) => withQueryOf(skeletonUrl, part));
}
