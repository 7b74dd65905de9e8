// A scene is one element's worth of a folder: `{ folder, kind, tag, src, atlases?, attributes?, title?, version? }`.
import { describeFiles } from './describe-files.js';
import { atlasesFor } from './match-atlases.js';
import { byPath, familyOf, folderOf, isImage, nameOf, stemOf } from './paths.js';

const LAYOUT_SLOT = /^(spine|text|button|particles)_/;

const idOf = (path) => nameOf(stemOf(path));

/** What tells a scene from every other, also after its folder has been read again. */
export const keyOf = ({ folder, tag, src }) => `${folder.id}/${tag}/${src}`;

/** The images that are no part of anything else, and so may be grids. */
function plainImages(folder, files) {
  /** By a name that a file gives an image, the folders under which it may mean one. */
  const claims = new Map();
  const claim = (name, under) => claims.set(name, (claims.get(name) ?? new Set()).add(under));
  for (const { kind, path, images, regions } of files) {
    for (const name of images) claim(name, folderOf(path));
    // The images that an export was made from often lie beside its folder.
    if (kind === 'skeleton')
      for (const name of regions) claim(nameOf(name), folderOf(folderOf(path).slice(0, -1)));
    if (kind) claim(idOf(path), folderOf(path));
  }
  const isPart = (path) =>
    [nameOf(path), idOf(path)].some((name) =>
      [...(claims.get(name) ?? [])].some((under) => path.startsWith(under)),
    );
  return [...folder.stamps.keys()].filter((path) => isImage(path) && !isPart(path)).sort(byPath);
}

/** A folder's layouts, skeletons, sheets and images, the likeliest to be wanted first. */
export async function scenesIn(folder) {
  const files = await describeFiles(folder);
  const ofKind = (kind) => files.filter((file) => file.kind === kind);
  const familiesOf = (some) => new Set(some.map(({ path }) => familyOf(path)));
  const atlases = ofKind('atlas');
  const atlasFamilies = familiesOf(atlases);

  const liesBesideAtlas = (path) => /\.json\b/i.test(path) && atlasFamilies.has(familyOf(path));
  const skeletons = files.filter(({ kind, path }) => (kind ? kind === 'skeleton' : liesBesideAtlas(path)));
  const skeletonFamilies = familiesOf(skeletons);
  const nested = new Set(skeletons.flatMap(({ nests = [] }) => nests));
  const roots = skeletons.filter(
    ({ path, slots = [] }) =>
      idOf(path) === 'root' || (slots.some((slot) => LAYOUT_SLOT.test(slot)) && !nested.has(idOf(path))),
  );

  // An atlas that no skeleton uses is a libGDX sheet. One whose skeleton has been removed is not.
  const wanted = new Set(skeletons.flatMap(({ regions }) => regions));
  for (const atlas of atlases) {
    atlas.isUsed ||=
      skeletonFamilies.has(familyOf(atlas.path)) || atlas.regions.some((name) => wanted.has(name));
  }
  const sheets = [...ofKind('sheet'), ...atlases.filter(({ isUsed }) => !isUsed)];

  const scene = (kind, tag, { path, version }) => ({ folder, kind, tag, src: path, version });
  return [
    ...[...ofKind('manifest'), ...roots].map((file) => scene('layout', 'spine-layout', file)),
    ...skeletons.map((file) => ({
      ...scene('skeleton', 'spine-anim', file),
      atlases: atlasesFor(file, atlases, skeletonFamilies),
      attributes: { bounds: 'current' },
    })),
    ...sheets.map((file) => scene('sheet', 'sprite-anim', file)),
    ...plainImages(folder, files).map((path) => scene('image', 'sprite-anim', { path })),
  ];
}
