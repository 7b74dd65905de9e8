import type { DisplayPort, Texture, TextureImage, TextureOptions } from '../ports/display.js';
import { loadChunk } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { CountedCache } from './counted-cache.js';
import { decodeImage, exactInWebKit } from './decode-image.js';
import { speculative, type Lease, type Scope } from './lease.js';
import { acquireResolved, loadFile, readBlob, type LoadedFile } from './load-file.js';
import type { LoadOptions } from './options.js';
import { absoluteUrl, fileNameOf } from './urls.js';

export interface LoadedImage {
  url: string;
  width: number;
  height: number;
  image: ImageBitmap;
  /** Whether the file's colour is premultiplied. */
  pma: boolean;
  /** One texture per Pixi and options, shared between holders and destroyed with the image. */
  textureFor(display: DisplayPort, options?: TextureOptions): Texture;
}

export interface ImageOptions extends LoadOptions {
  /** The file's colour is premultiplied by its alpha. `auto` tells from its pixels. */
  pma?: boolean | 'auto';
}

const images = /* @__PURE__ */ new CountedCache<LoadedImage>();

/** Fetches and decodes an image once, however many hold it. */
export async function loadImage(src: string, options: ImageOptions = {}): Promise<Lease<LoadedImage>> {
  const url = absoluteUrl(src);
  const { pma = false } = options;
  return acquireResolved(images, [url, pma], options, (resolved) => async (shared, scope) => {
    const judge =
      pma === 'auto' ? speculative(loadChunk('old atlases', import('./decode-unflagged.js'))) : undefined;
    async function decode(file: LoadedFile): Promise<LoadedImage> {
      const [image, isPma, exact] = judge
        ? await (await judge).decodeUnflagged(file)
        : [await decodeImage(file, pma === true), pma === true, pma ? await exactInWebKit(file) : undefined];
      return shareImage(file.url, image, isPma, scope, exact);
    }
    if (typeof resolved !== 'string') return decode(await readBlob(resolved, url));
    const file = await loadFile(resolved, { ...shared, name: fileNameOf(url) });
    return decode(file.value).finally(() => file.release());
  });
}

/** Makes textures of a decoded image, and frees them and it when `scope` ends. */
export function shareImage(
  url: string,
  image: ImageBitmap,
  premultiplied: boolean,
  scope: Scope,
  forTextures: TextureImage = image,
): LoadedImage {
  scope.defer(() => image.close());
  const texturesByPixi = new Map<DisplayPort['Container'], Map<string, Texture>>();
  return {
    url,
    width: image.width,
    height: image.height,
    image,
    pma: premultiplied,
    textureFor(display, options = {}) {
      if (scope.signal.aborted) throw new Error(`${fileNameOf(url)} was released. Load it again to use it.`);
      const textures = cached(texturesByPixi, display.Container, () => new Map());
      return cached(textures, JSON.stringify(options, Object.keys(options).sort()), () => {
        const file = { name: fileNameOf(url), url };
        const texture = display.createTexture(forTextures, { ...options, premultiplied, file });
        scope.defer(() => display.destroyTexture(texture));
        return texture;
      });
    },
  };
}
