import type { DisplayPort, Texture, TextureImage, TextureOptions } from '../ports/display.js';
import { loadChunk } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { CountedCache } from './counted-cache.js';
import { decodeImage, isWebKit } from './decode-image.js';
import { speculative, type Lease } from './lease.js';
import { acquireResolved, loadFile, type LoadedFile } from './load-file.js';
import type { LoadGroup } from './load-group.js';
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
  const { pma = false, forceCanvas } = options;
  return acquireResolved(images, [url, pma], options, (resolved) => async (shared, scope) => {
    const needsCare = pma === 'auto' || (pma && isWebKit());
    const decoding = needsCare
      ? speculative(loadChunk('premultiplied images', import('./decode-unflagged.js')))
      : undefined;
    async function decode(file: LoadedFile): Promise<LoadedImage> {
      const decoder = await decoding;
      const [image, isPma, exact] =
        decoder && pma === 'auto'
          ? await decoder.decodeUnflagged(file, forceCanvas)
          : [
              await decodeImage(file, pma === true, forceCanvas),
              pma === true,
              await decoder?.exactInWebKit(file),
            ];
      return shareImage(file.url, image, isPma, { scope, options: shared }, exact);
    }
    if (typeof resolved !== 'string') return decode(resolved);
    const file = await loadFile(resolved, { ...shared, name: fileNameOf(url) });
    return decode(file.value).finally(() => file.release());
  });
}

/** Makes textures of a decoded image, and frees them and it when the scope ends. */
export function shareImage(
  url: string,
  image: ImageBitmap,
  premultiplied: boolean,
  { scope, options: { forceCanvas } }: Pick<LoadGroup, 'scope' | 'options'>,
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
        const texture = display.createTexture(forTextures, { ...options, premultiplied, file, forceCanvas });
        scope.defer(() => display.destroyTexture(texture));
        return texture;
      });
    },
  };
}
