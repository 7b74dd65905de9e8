import { headOf, isImage } from '../../src/loading/content.js';
import { folderOf, stemOf } from '../../src/loading/folder/paths.js';
import { withoutFolder } from '../../src/loading/urls.js';
import type { OpenInput } from '../files/inputs.js';
import type { Bytes, Files } from '../files/trees.js';
import { decode } from '../headless/browser.js';
import type { Raster } from '../headless/raster.js';
import { HEADROOMS, MOST_SCALED_SHARE, bytesOf, rooted, type Arrangement, type Plan } from './plan.js';
import { encode, extensionOf, isPixelArt, resized, type Encoding } from './texels.js';

/** One character for each byte, so that a file in any encoding comes back unchanged. */
const latin1Of = (content: Bytes | string) => Buffer.from(content).toString('latin1');

/** Matches the file names of `images` in the text of a sheet, whatever its format. */
function mentionOf(images: readonly string[]): RegExp {
  const names = images.map((image) => latin1Of(withoutFolder(image)).replace(/[^\w]/g, '\\$&'));
  return new RegExp(`(?<=^|["'>/\\\\\\xbf])(${names.join('|')})(?=$|["'<?])`, 'gm');
}

/**
 * A sheet's files, arranged so that the loader finds the image unaided. An image that the sheet does not name, because
 * it was renamed or a tag gives it, takes the sheet's own name, which the loader also tries.
 */
export function filesOfSheet({ files, path }: OpenInput): Files {
  const [image, ...others] = [...files.keys()].filter((name) => isImage(files.get(name) as Bytes));
  const sheet = files.get(path) as Bytes;
  if (!image || others.length || image === path || mentionOf([image]).test(latin1Of(sheet))) return files;
  const name = `${stemOf(path)}.png`;
  const json =
    /^\{[^]*"frames"/.test(latin1Of(sheet)) &&
    (JSON.parse(Buffer.from(sheet).toString()) as { meta?: object });
  const named = json ? bytesOf(JSON.stringify({ ...json, meta: { ...json.meta, image: name } })) : sheet;
  return new Map([
    [path, named],
    [folderOf(path) + name, files.get(image) as Bytes],
  ]);
}

/**
 * A sheet keeps its own format, which holds its clips, pivots and durations. Only its images are replaced.
 * They may be scaled down to `magnification`, the largest scale that the sheet is drawn at.
 */
export async function planSheet(input: OpenInput, magnification = 1): Promise<Plan> {
  const { path } = input;
  const images = new Map<string, Raster>();
  const texts: Files = new Map();
  for (const [name, bytes] of filesOfSheet(input)) {
    if (isImage(bytes)) images.set(name, await decode(bytes));
    else texts.set(name, bytes);
  }
  const allText = Array.from(texts.values(), latin1Of).join('\n');
  const mention = mentionOf([...images.keys()]);
  const isPremultiplied = /pma\s*:\s*true|premultiplyAlpha<\/key>\s*<true/i.test(allText);
  // Where a name cannot be rewritten it stays. The loader knows an image by its content.
  const keepsNames =
    texts.size > 0 &&
    (allText.search(mention) < 0 || [...texts.values()].some((bytes) => headOf(bytes).startsWith('bplist')));

  async function write(scale: number, encoding: Encoding) {
    const renamed = (name: string) =>
      keepsNames ? name : name.replace(/\.\w+$/, `.${extensionOf(encoding)}`);
    const rewritten = (bytes: Bytes) =>
      new Uint8Array(Buffer.from(latin1Of(bytes).replace(mention, renamed), 'latin1'));
    const written = new Map(Array.from(texts, ([name, bytes]) => [name, rewritten(bytes)]));
    for (const [image, raster] of images) {
      const size = { width: Math.ceil(raster.width * scale), height: Math.ceil(raster.height * scale) };
      const scaled = await resized(raster, size, isPremultiplied);
      written.set(renamed(image), await encode(scaled, encoding, isPremultiplied));
    }
    return rooted(written, images.has(path) ? renamed(path) : path);
  }

  const losslessFor = isPremultiplied
    ? 'premultiplied images'
    : [...images.values()].every(isPixelArt)
      ? 'pixel art'
      : undefined;
  // A grid is cut by sizes in pixels, which its tag gives.
  const scales = losslessFor || images.has(path) ? [] : HEADROOMS.map((headroom) => headroom * magnification);
  const arrangements = [...scales.filter((each) => each < MOST_SCALED_SHARE), 1].map(
    (scale): Arrangement => ({
      label: scale < 1 ? `scaled to ${Math.round(scale * 100)}%` : 'as packed',
      change: scale < 1 ? 'scaled' : undefined,
      write: (encoding) => write(scale, encoding),
    }),
  );
  return { losslessFor, arrangements };
}
