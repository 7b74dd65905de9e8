// A scene is one element's worth of a folder: `{ folder, kind, tag, src, part?, stamp?, atlases?, attributes?, title?, version? }`.
import { describeFiles } from './describe-files.js';
import { atlasesFor } from './match-atlases.js';
import { familyOf, nameOf, stemOf } from './paths.js';
import { plainImages } from './plain-images.js';

const LAYOUT_SLOT = /^(spine|text|button|particles)_/;

const TAGS = { layout: 'spine-layout', skeleton: 'spine-anim', sheet: 'sprite-anim', image: 'sprite-anim' };

const idOf = (path) => nameOf(stemOf(path));

/** What tells a scene from every other, also after its folder has been read again. */
export const keyOf = ({ folder, tag, src, part }) => `${folder.id}/${tag}/${src}${part ? `#${part}` : ''}`;

/** How likely a scene is to be another under a new path. A rename keeps the file's stamp, or the end of its path. */
function likeness(a, b) {
  const [from, to] = [a, b].map(({ src, part }) => [...src.split('/'), ...(part ? [part] : [])].reverse());
  const sharedNames = [...from, null].findIndex((name, index) => name !== to[index]);
  return sharedNames + (a.stamp === b.stamp ? from.length : 0);
}

/** Pairs each scene that has gone from a folder with the new one that it was renamed to, where one can be told. */
export function renames(gone, added) {
  const pairs = gone.flatMap((from) => {
    const rivals = added.filter(({ kind }) => kind === from.kind);
    const isOnlyPair = rivals.length === 1 && gone.filter(({ kind }) => kind === from.kind).length === 1;
    return rivals
      .map((to) => ({ from, to, score: likeness(from, to) }))
      .filter(({ score }) => score || isOnlyPair);
  });
  const paired = new Set();
  return pairs
    .sort((a, b) => b.score - a.score)
    .filter(({ from, to }) => !paired.has(from) && !paired.has(to) && paired.add(from).add(to));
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

  const scene = (kind, { path, version }) => ({
    folder,
    kind,
    tag: TAGS[kind],
    src: path,
    stamp: folder.stamps.get(path),
    version,
  });
  return [
    ...[...ofKind('manifest'), ...roots].map((file) => scene('layout', file)),
    ...skeletons.map((file) => ({
      ...scene('skeleton', file),
      atlases: atlasesFor(file, atlases, skeletonFamilies),
      attributes: { bounds: 'current' },
    })),
    ...sheets.map((file) => scene('sheet', file)),
    ...files.flatMap(({ path, zipped = [] }) =>
      zipped.map(({ kind, name, version }) => ({ ...scene(kind, { path, version }), part: name })),
    ),
    ...plainImages(folder, files, atlasFamilies).map((path) => scene('image', { path })),
  ];
}
