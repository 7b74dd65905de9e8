import type { Rect } from './geometry.js';

/** The rectangle that a region of an atlas takes on its page, where it may lie on its side. */
export function packedArea({ x, y, width, height, degrees }: Rect & { degrees: number }): Rect {
  return degrees % 180 ? { x, y, width: height, height: width } : { x, y, width, height };
}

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
  // Names may be composed or decomposed, as macOS writes those of files.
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
