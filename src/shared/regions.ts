import type { Rect } from './geometry.js';
import { turned } from './rects.js';

/** The rectangle that a region of an atlas takes on its page. */
export const packedArea = (region: Rect & { degrees: number }) => turned(region, region.degrees % 180 !== 0);

/** Other packers than Spine's keep an image's extension, change its case, or take its number for an `index`. */
const looseName = (name: string) =>
  name
    .toLowerCase()
    .replace(/\.(png|jpe?g)$/, '')
    .replace(/_0*(?=\d+$)/, '_');

/** Gives a function that finds the region for an image's name. Of several, the first counts. */
export function regionFinder<Region extends { name: string; index: number }>(
  pages: Iterable<{ regions: readonly Region[] }>,
): (name: string) => Region | undefined {
  const all = [...pages].flatMap((page) => page.regions).reverse();
  // Unicode names may be composed or decomposed, as macOS decomposes file names.
  const exact = new Map(all.map((region) => [region.name.normalize(), region]));
  let loose: Map<string, Region> | undefined;
  return (typed) => {
    const name = typed.trim().normalize();
    return (
      exact.get(name) ??
      (loose ??= new Map(
        all.map((region) => [looseName(region.name + (region.index < 0 ? '' : `_${region.index}`)), region]),
      )).get(looseName(name))
    );
  };
}
