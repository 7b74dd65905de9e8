import type {
  DisplayPort,
  Rect,
  Texture,
  TextureImage,
  TextureOptions,
  TextureSource,
} from '../../ports/index.js';
import { enforceGpuLimit } from '../../shared/gpu-limit.js';
import { turned } from '../../shared/rects.js';

/** What each Pixi does in its own way. */
export interface TextureBackend<T extends Texture> {
  create(image: TextureImage, options: TextureOptions): T;
  /** Image pixels per unit, and where the texture starts in its image, in units. */
  measure(texture: T): { resolution: number; x: number; y: number };
  /** A texture on the same image. The rectangles are in units, and mean what they do in Pixi. */
  cut(texture: T, layout: { frame: Rect; orig: Rect; trim: Rect | undefined; rotate: number }): T;
  /** The image's pixels have changed. */
  refresh(texture: T): void;
  destroy(texture: T, withImage: boolean): void;
}

const QUARTER_TURN = 2;

// Engines on one Pixi share textures, so what is known of a texture is kept by the texture.
const sources = new WeakMap<Texture, TextureSource>();

/** The texture half of a display port. */
export function createTextures<T extends Texture>(
  backend: TextureBackend<T>,
): Pick<DisplayPort, 'createTexture' | 'sourceOf' | 'refreshTexture' | 'cutTexture' | 'destroyTexture'> {
  return {
    createTexture(image, options = {}) {
      enforceGpuLimit(Math.max(image.width, image.height), options.file, options.forceCanvas);
      const texture = backend.create(image, options);
      sources.set(texture, { image, options });
      return texture;
    },
    sourceOf: (texture) => sources.get(texture),
    refreshTexture: (texture) => backend.refresh(texture as T),

    cutTexture(texture, { area, rotated, anticlockwise, untrimmed }) {
      const { resolution, x, y } = backend.measure(texture as T);
      const inUnits = (rect: Rect, left = 0, top = 0) => ({
        x: left + rect.x / resolution,
        y: top + rect.y / resolution,
        width: rect.width / resolution,
        height: rect.height / resolution,
      });
      const { width, height } = turned(area, rotated);
      return backend.cut(texture as T, {
        frame: inUnits(area, x, y),
        orig: inUnits({ width, height, ...untrimmed, x: 0, y: 0 }),
        trim: untrimmed && inUnits({ ...untrimmed, width, height }),
        rotate: rotated ? QUARTER_TURN * (anticlockwise ? 3 : 1) : 0,
      });
    },

    destroyTexture: (texture) => backend.destroy(texture as T, sources.delete(texture)),
  };
}
