import { identify, identifyZip } from '../../../dist/core.js';
import { byPath, encodePath, isImage } from './paths.js';

const CANDIDATE = /\.(json|skel|atlas|bytes|txt|xml|plist|pack|fnt|zip)$/i;
const EXPORT_KEYS = /^\s*\{\s*"(skeleton|bones)"|"skins"\s*:\s*(\[\s*\{\s*"name"|\{\s*"default")/;
const FONT_PAGE = /\bpage\s+id=/;
const READERS = 6;

/** For each folder, what its files were found to be, so that an export rereads only what it wrote. */
const known = new WeakMap();

async function describe(folder, path, before) {
  const options = { resolveUrl: (url) => folder.resolve(url) };
  // One that cannot be unpacked is listed all the same, so that its element says why.
  if (/\.zip$/i.test(path))
    return { zipped: await identifyZip(encodePath(path), options).catch(() => [{ kind: 'skeleton' }]) };
  const identity = await identify(encodePath(path), options);
  if (identity?.kind === 'skeleton') return identity;
  // A broken file stays what it was, or is taken for what it looks like. Its element then says what is wrong.
  if (!identity && before?.kind) return before;
  const text = (await (await folder.read(path)).text()).normalize();
  if (!identity && (/\.skel\b/i.test(path) || EXPORT_KEYS.test(text))) return { kind: 'skeleton' };
  if (!identity && !FONT_PAGE.test(text)) return {};
  // Atlases, sheets, fonts and manifests each have their own syntax, and all spell out their images' names.
  const words = text.split(/[\r\n"<>/\\?]/).map((word) => word.trim());
  return { ...identity, images: words.filter(isImage) };
}

/** Each file that may be more than an image: its `path`, what `identify` says of it, the `images` it names, and a zip's scenes as `zipped`. */
export async function describeFiles(folder) {
  const stamps = new Map(folder.stamps);
  const paths = [...stamps.keys()].filter((path) => CANDIDATE.test(path)).sort(byPath);
  const [earlier, files, waiting] = [known.get(folder), new Map(), paths.values()];
  async function read() {
    for (const path of waiting) {
      const [stamp, before] = [stamps.get(path), earlier?.get(path)];
      const file =
        before?.stamp === stamp ? before : await describe(folder, path, before).catch(() => before);
      files.set(path, { regions: [], images: [], ...file, path, stamp });
    }
  }
  await Promise.all(Array.from({ length: READERS }, read));
  known.set(folder, files);
  return paths.map((path) => files.get(path));
}
