import type { DisplayPort, Texture, TextureImage, TextureOptions } from '../ports/display.js';
import { cached } from '../shared/memo.js';
import { CountedCache } from './counted-cache.js';
import { decodeImage } from './decode-image.js';
import type { Lease, Scope } from './lease.js';
import { acquireResolved, loadFile, readBlob, type LoadedFile } from './load-file.js';
import type { LoadOptions } from './options.js';
import { absoluteUrl, fileNameOf } from './urls.js';

export interface LoadedImage {
  url: string;
  width: number;
  height: number;
  image: TextureImage;
  /** One texture per Pixi and options, shared between holders and destroyed with the image. */
  textureFor(display: DisplayPort, options?: TextureOptions): Texture;
}

export interface ImageOptions extends LoadOptions {
  /** The file's colour is premultiplied by its alpha. */
  pma?: boolean;
}

const images = /* @__PURE__ */ new CountedCache<LoadedImage>();

/** Fetches and decodes an image once, however many hold it. */
export async function loadImage(src: string, options: ImageOptions = {}): Promise<Lease<LoadedImage>> {
  const url = absoluteUrl(src);
  const { pma = false } = options;
  return acquireResolved(images, [url, pma], options, (resolved) => async (shared, scope) => {
    const decode = async (file: LoadedFile) => shareImage(file.url, await decodeImage(file, pma), pma, scope);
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
): LoadedImage {
  scope.defer(() => image.close());
  const texturesByPixi = new Map<DisplayPort['Container'], Map<string, Texture>>();
  return {
    url,
    width: image.width,
    height: image.height,
    image,
    textureFor(display, options = {}) {
      if (scope.signal.aborted) throw new Error(`${fileNameOf(url)} was released. Load it again to use it.`);
      const textures = cached(texturesByPixi, display.Container, () => new Map());
      return cached(textures, JSON.stringify(options, Object.keys(options).sort()), () => {
        const file = { name: fileNameOf(url), url };
        const texture = display.createTexture(image, { ...options, premultiplied, file });
        scope.defer(() => display.destroyTexture(texture));
        return texture;
      });
    },
  };
}
