import { decodeText, headOf, isImage } from '../../src/loading/content.js';
import { loadImage } from '../../src/loading/load-image.js';
import { withoutFolder } from '../../src/loading/urls.js';
import type { OpenInput } from '../files/inputs.js';
import { rasterOf } from '../headless/browser.js';
import type { Raster } from '../headless/raster.js';
import { HEADROOMS, MOST_SCALED_SHARE, bytesOf, rooted, type Arrangement, type Plan } from './plan.js';
import { encode, extensionOf, isPixelArt, resized, type Encoding } from './texels.js';

const escaped = (text: string) => text.replace(/[^\w]/g, '\\$&');

/**
 * A sheet keeps its own format, which holds its clips, pivots and durations. Only its images are replaced.
 * `magnification` is the most pixels that a texel is shown across, if the images may be scaled to that.
 */
export async function planSheet({ files, path, folder }: OpenInput, magnification = 1): Promise<Plan> {
  const images = new Map<string, Raster>();
  for (const [image] of [...files].filter(([, bytes]) => isImage(bytes))) {
    const lease = await loadImage(folder.urlOf(image));
    images.set(image, rasterOf(lease.value.image));
    lease.release();
  }
  const texts = [...files].filter(([name]) => !images.has(name));
  const isPremultiplied = texts.some(([, bytes]) =>
    /pma\s*:\s*true|premultiplyAlpha<\/key>\s*<true/i.test(decodeText(bytes)),
  );
  // The names in a binary plist cannot be rewritten, and the loader knows an image by its content.
  const keepsNames = texts.some(([, bytes]) => headOf(bytes).startsWith('bplist'));

  async function write(scale: number, encoding: Encoding) {
    const renamed = (name: string) =>
      keepsNames ? name : name.replace(/\.\w+$/, `.${extensionOf(encoding)}`);
    const names = [...images.keys()].map((image) => escaped(withoutFolder(image))).join('|');
    const mention = new RegExp(`(?<=^|["'>/\\\\])(${names})(?=$|["'<?])`, 'gm');
    const written = new Map(
      texts.map(([name, bytes]) => [
        name,
        keepsNames ? bytes : bytesOf(decodeText(bytes).replace(mention, renamed)),
      ]),
    );
    for (const [image, raster] of images) {
      const size = { width: Math.ceil(raster.width * scale), height: Math.ceil(raster.height * scale) };
      written.set(
        renamed(image),
        await encode(await resized(raster, size, isPremultiplied), encoding, isPremultiplied),
      );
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
  // eslint-disable-next-line @typescript-eslint/require-await -- A plan's arrangements may take time, though these do not.
  async function* arrangements(): AsyncGenerator<Arrangement> {
    for (const scale of [...scales.filter((each) => each < MOST_SCALED_SHARE), 1]) {
      const label = scale < 1 ? `scaled to ${Math.round(scale * 100)}%` : 'as packed';
      yield { label, change: scale < 1 ? 'scaled' : undefined, write: (encoding) => write(scale, encoding) };
    }
  }
  return { losslessFor, arrangements: arrangements() };
}
