import { atlasStems } from '../atlas-names.js';
import { fileNameOf, siblingUrl, splitFileName } from '../urls.js';

/** What projects and packers are called when nobody names them. */
const COMMON_STEMS = ['textures', 'skeleton', 'texture', 'spine', 'atlas', 'main', 'images'];
/** Where one word of a name ends: at a separator, a number or a capital. */
const WORD_END = /(?<=[^-_. ])(?=[-_. ])|(?<=[^-_. \d])(?=\d)|(?<=[a-z])(?=[A-Z])/g;
const MOST_PREFIXES = 4;
/** A word that marks a skeleton's file among others of its name, with or without a separator. */
const SKELETON_MARK = /^spine[-_. ]?|[-_. ]?(spine|skel|skeleton|anim|animation|data)$/i;
/** Where projects keep atlases apart from skeletons. */
const ATLAS_FOLDERS = ['textures', 'atlas', 'atlases', 'images'];

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
const inEachCase = (name: string) => [name, name.toLowerCase(), capitalised(name)];

function partsOf(skeletonUrl: string): { stem: string; suffixes: string[] } {
  const [stem, extension] = splitFileName(fileNameOf(skeletonUrl));
  const suffixes = ['.atlas', '.atlas.txt'];
  if (/\.(bytes|txt)$/i.test(extension)) suffixes.reverse();
  if (/[A-Z]/.test(extension)) suffixes.push(...suffixes.map((suffix) => suffix.toUpperCase()));
  return { stem, suffixes };
}

/** The names that mark an atlas as this skeleton's own, likeliest first. */
export function ownAtlasNames(skeletonUrl: string): string[] {
  const { stem, suffixes } = partsOf(skeletonUrl);
  return atlasStems(stem).flatMap((name) => suffixes.map((suffix) => name + suffix));
}

/** Other names, in rounds to be asked for together: with the likely extension, then with the rest. */
export function otherAtlasNames(skeletonUrl: string): string[][] {
  const { stem, suffixes } = partsOf(skeletonUrl);
  const folder = folderName(skeletonUrl, '');
  // Spine suggests a folder `export` beside the project.
  const project = /^exports?$/i.test(folder) ? folderName(skeletonUrl, '../') : folder;
  const prefixes = Array.from(stem.matchAll(WORD_END), ({ index }) => stem.slice(0, index));
  const unmarked = stem.replace(SKELETON_MARK, '');
  const related = [stem, project, unmarked, ...prefixes.slice(0, MOST_PREFIXES).reverse()].filter(Boolean);
  // DragonBones writes `hero_ske` and `hero_tex`, and TexturePacker numbers the atlases of a multipack.
  const packed = [`${stem.replace(/_ske$/, '')}_tex`, `${stem}_atlas`, `${stem}.png`, `${stem}-0`];
  const rare = [
    stem.toUpperCase(),
    stem.replace(/^[^-_]*[-_]/, ''),
    stem.replace(/[^-_ ]+/g, capitalised),
    stem.replace(/[-_]/g, (mark) => (mark === '-' ? '_' : '-')),
    `${stem}@2x`,
    `../${stem}`,
    ...ATLAS_FOLDERS.flatMap((name) => [`../${name}/${stem}`, `../${name}/${name}`, `${name}/${stem}`]),
    ...packed,
    ...related.map((name) => `${name}-pma`),
  ];
  const stems = [...related.flatMap(inEachCase), ...COMMON_STEMS];
  const [likely = '', ...others] = suffixes;
  return [
    stems.map((name) => name + likely),
    [
      ...rare.map((name) => name + likely),
      `${stem}.txt`,
      `${stem}_atlas.txt`,
      'atlas.txt',
      ...others.flatMap((suffix) => stems.map((name) => name + suffix)),
    ],
  ];
}

/** Empty at the root of a site. */
function folderName(skeletonUrl: string, path: string): string {
  const url = siblingUrl(skeletonUrl, path);
  return new URL(url).pathname === '/' ? '' : fileNameOf(url);
}
