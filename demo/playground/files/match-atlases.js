import { familyOf, folderOf, nameOf } from './paths.js';

/** A `.skel` lists its regions among other names, and one region may take up three of them. */
export const NAMES_PER_REGION = 3;

/**
 * The paths of the atlases that a skeleton needs, or none where the one of its own name has everything. An
 * element can only guess at names. Here the whole folder is known, so they are found by their regions.
 */
export function atlasesFor(skeleton, atlases, skeletonFamilies) {
  const { path, regions: names, binary } = skeleton;
  const family = familyOf(path);
  const missing = new Set(names);
  const offeredBy = ({ regions }) => regions.filter((name) => missing.has(name));
  const strike = (atlas) => offeredBy(atlas).forEach((name) => missing.delete(name));
  const own = atlases
    .filter((atlas) => familyOf(atlas.path) === family)
    .sort((a, b) => a.path.length - b.path.length)[0];
  if (own) strike(own);

  function fits(atlas) {
    const count = offeredBy(atlas).length;
    // Characters have parts of the same names, so another's atlas must have every one.
    if (skeletonFamilies.has(familyOf(atlas.path)))
      return count >= names.length / (binary ? NAMES_PER_REGION : 1);
    return 2 * count >= Math.min(names.length, atlas.regions.length);
  }

  const isNear = (atlas) =>
    folderOf(atlas.path) === folderOf(path) ||
    (nameOf(familyOf(atlas.path)) === nameOf(family) && !skeletonFamilies.has(familyOf(atlas.path)));
  const others = atlases
    .filter((atlas) => familyOf(atlas.path) !== family && isNear(atlas) && fits(atlas))
    .sort((a, b) => offeredBy(b).length - offeredBy(a).length)
    .filter((atlas) => {
      const before = missing.size;
      strike(atlas);
      return missing.size < before;
    });
  return others.length ? [own ?? [], others].flat().map((atlas) => atlas.path) : [];
}
