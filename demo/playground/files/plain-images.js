import { NAMES_PER_REGION } from './match-atlases.js';
import { byPath, familyOf, folderOf, isImage, nameOf, stemOf } from './paths.js';

const withoutExtension = (path) => path.replace(/\.\w+$/, '');

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), groups.get(keyOf(item))?.concat(item) ?? [item]);
  return groups;
}

/** The images that an atlas, a sheet, a font or a manifest names. A namesake beside the file wins over those further in. */
function namedImages({ path, images }, byName) {
  return images.flatMap((name) => {
    const under = byName.get(name)?.filter((image) => image.startsWith(folderOf(path))) ?? [];
    return under.includes(folderOf(path) + name) ? folderOf(path) + name : under;
  });
}

/**
 * The images that a skeleton was made from, which often lie beside its folder. One name in common may be chance, so
 * their folder must be where the editor looks, or hold many of the regions.
 */
function sourceImages({ path, regions, binary }, byStem, hasAtlas) {
  const above = folderOf(folderOf(path).slice(0, -1));
  const matches = regions.flatMap((region) =>
    (byStem.get(nameOf(region)) ?? [])
      .filter((image) => image.startsWith(above) && `/${withoutExtension(image)}`.endsWith(`/${region}`))
      .map((image) => ({ image, root: withoutExtension(image).slice(0, -region.length) })),
  );
  const enough = Math.max(2, regions.length / (binary ? 2 * NAMES_PER_REGION : 2));
  const isUsual = (root) => /(^|\/)images\/$/i.test(root) || (!hasAtlas && root === folderOf(path));
  return [...groupBy(matches, ({ root }) => root)]
    .filter(([root, found]) => isUsual(root) || found.length >= enough)
    .flatMap(([, found]) => found.map(({ image }) => image));
}

/** The images that are no part of anything else, and so may be grids. */
export function plainImages(folder, files, atlasFamilies) {
  const images = [...folder.stamps.keys()].filter(isImage);
  const byName = groupBy(images, nameOf);
  const byStem = groupBy(images, (path) => nameOf(withoutExtension(path)));
  const stems = new Set(files.filter(({ kind }) => kind).map(({ path }) => stemOf(path)));
  const parts = new Set(
    files.flatMap((file) => [
      ...namedImages(file, byName),
      ...(file.kind === 'skeleton' ? sourceImages(file, byStem, atlasFamilies.has(familyOf(file.path))) : []),
    ]),
  );
  return images.filter((path) => !parts.has(path) && !stems.has(stemOf(path))).sort(byPath);
}
