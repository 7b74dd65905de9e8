// A scene is one element's worth of a folder: `{ tag, src, atlas?, attributes?, title? }`, with paths in that folder.
import { identify } from '../../dist/core.js';

const CANDIDATE = /\.(json|skel|atlas|bytes|txt|xml|plist|pack)$/i;
const LAYOUT_SLOT = /^(spine|text|button|particles)_/;
const READERS = 6;

const folderOf = (path) => path.slice(0, path.lastIndexOf('/') + 1);
const stemOf = (path) => path.replace(/(\.(json|skel|atlas))?\.\w+$/i, '');
const idOf = (path) => stemOf(path).split('/').at(-1);
/** `hero-pro.json` and `hero-pma.atlas` belong together. */
const familyOf = (path) => stemOf(path).replace(/(-pro|-ess)?(-pma)?$/i, '');
const byPath = (a, b) =>
  a.split('/').length - b.split('/').length || a.localeCompare(b, 'en', { numeric: true });

/** What each file was found to be, by its URL and stamp, so that an export rereads only what it wrote. */
let known = new Map();

async function identifyAll(folder) {
  const paths = [...folder.stamps.keys()].filter((path) => CANDIDATE.test(path)).sort(byPath);
  const keyOf = (path) => `${folder.urlOf(path)} ${folder.stamps.get(path)}`;
  const options = { resolveUrl: (url) => folder.resolve(url), fresh: true };
  const [before, found, waiting] = [known, new Map(), paths.values()];
  async function read() {
    for (const path of waiting) {
      const key = keyOf(path);
      const identity =
        before.get(key) ?? (await identify(folder.urlOf(path), options).catch(() => undefined));
      found.set(key, identity ?? {});
    }
  }
  await Promise.all(Array.from({ length: READERS }, read));
  known = found;
  return paths.map((path) => ({ path, ...found.get(keyOf(path)) }));
}

/** A folder's layouts, skeletons and sheets, the likeliest to be wanted first. */
export async function scenesIn(folder) {
  const files = await identifyAll(folder);
  const ofKind = (kind) => files.filter((file) => file.kind === kind);
  const atlases = ofKind('atlas').map(({ path }) => path);
  const families = new Set(atlases.map(familyOf));
  const nested = new Set(ofKind('skeleton').flatMap(({ nests }) => nests));

  // A broken export is listed too, so that its element can say what is wrong with it.
  const looksLikeExport = (path) =>
    /\.skel\b/i.test(path) || (/\.json\b/i.test(path) && families.has(familyOf(path)));
  const skeletons = files.filter(({ kind, path }) => (kind ? kind === 'skeleton' : looksLikeExport(path)));
  const roots = skeletons.filter(
    ({ path, slots = [] }) =>
      idOf(path) === 'root' || (slots.some((slot) => LAYOUT_SLOT.test(slot)) && !nested.has(idOf(path))),
  );

  /** Spine names an atlas after the project, which may be unlike its skeletons. */
  function atlasFor(path) {
    if (families.has(familyOf(path))) return undefined;
    const near = atlases.filter((atlas) => folderOf(atlas) === folderOf(path));
    return near.find((atlas) => !skeletons.some((other) => familyOf(other.path) === familyOf(atlas)));
  }

  // An atlas with no skeleton anywhere to use it is a libGDX sheet.
  const sheets = [...ofKind('sheet'), ...(skeletons.length ? [] : ofKind('atlas'))];

  return [
    ...[...ofKind('manifest'), ...roots].map(({ path }) => ({ tag: 'spine-layout', src: path })),
    ...skeletons.map(({ path }) => ({
      tag: 'spine-anim',
      src: path,
      atlas: atlasFor(path),
      attributes: { bounds: 'current' },
    })),
    ...sheets.map(({ path }) => ({ tag: 'sprite-anim', src: path })),
  ];
}
