import type { DisplayPort, Texture, TextureOptions } from '../ports/display.js';
import { lazy } from '../shared/lazy.js';
import { cached } from '../shared/memo.js';
import { CountedCache } from './counted-cache.js';
import { decodeImage, isWebKit, type DecodedImage } from './decode-image.js';
import { speculative, type Lease } from './lease.js';
import { acquireResolved, loadFile, type LoadedFile } from './load-file.js';
import type { LoadGroup } from './load-group.js';
import type { LoadOptions } from './options.js';
import { absoluteUrl, fileNameOf } from './urls.js';

const premultiplied = lazy('premultiplied images', () => import('./decode-premultiplied.js'));

export interface LoadedImage extends Omit<DecodedImage, 'exact'> {
  url: string;
  width: number;
  height: number;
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
    if (needsCare) void speculative(premultiplied.load());
    async function decode(file: LoadedFile): Promise<LoadedImage> {
      const decoded = needsCare
        ? await (await premultiplied.load()).decodePremultiplied(file, pma, forceCanvas)
        : { image: await decodeImage(file, pma, forceCanvas), pma };
      return shareImage(file.url, decoded, { scope, options: shared });
    }
    if (typeof resolved !== 'string') return decode(resolved);
    const file = await loadFile(resolved, { ...shared, name: fileNameOf(url) });
    return decode(file.value).finally(() => file.release());
  });
}

/** Makes textures of a decoded image, and frees them and it when the scope ends. */
export function shareImage(
  url: string,
  { image, pma, exact }: DecodedImage,
  { scope, options: { forceCanvas } }: Pick<LoadGroup, 'scope' | 'options'>,
): LoadedImage {
  scope.defer(() => image.close());
  const texturesByPixi = new Map<DisplayPort['Container'], Map<string, Texture>>();
  return {
    url,
    width: image.width,
    height: image.height,
    image,
    pma,
    textureFor(display, options = {}) {
      if (scope.signal.aborted) throw new Error(`${fileNameOf(url)} was released. Load it again to use it.`);
      const textures = cached(texturesByPixi, display.Container, () => new Map());
      return cached(textures, JSON.stringify(options, Object.keys(options).sort()), () => {
        const file = { name: fileNameOf(url), url };
        const texture = display.createTexture(exact ?? image, {
          ...options,
          premultiplied: pma,
          file,
          forceCanvas,
        });
        scope.defer(() => display.destroyTexture(texture));
        return texture;
      });
    },
  };
}
