import type { TextureImage } from '../../ports/index.js';
import type { LegacyBaseTexture, LegacyPixi, LegacyRenderer } from '../legacy/namespace.js';

interface Pixi4BaseTexture extends LegacyBaseTexture {
  source: TextureImage | null;
  _sourceLoaded(): void;
}

/** Pixi 4 is older than `ImageBitmap`, and would wait for one to load. */
export function createPixi4BaseTexture(
  PIXI: LegacyPixi,
  image: TextureImage,
  options: { scaleMode: number; resolution: number; hasMipmaps: boolean },
): LegacyBaseTexture {
  const base = new PIXI.BaseTexture(null, options.scaleMode, options.resolution) as Pixi4BaseTexture;
  base.source = image;
  base.mipmap = options.hasMipmaps;
  base._sourceLoaded();
  return base;
}

/** Pixi 4 knows only WebGL 1, where mipmaps need sides that are powers of two. It runs on WebGL 2 as well. */
export function mipmapAnySize(PIXI: LegacyPixi, renderer: LegacyRenderer): void {
  const manager = renderer.textureManager;
  if (!manager || renderer.gl instanceof WebGLRenderingContext) return;
  const upload = manager.updateTexture.bind(manager);
  manager.updateTexture = (texture, location) => {
    const uploaded = upload(texture, location);
    if (texture.source && texture.mipmap && texture.scaleMode === PIXI.SCALE_MODES.LINEAR) {
      uploaded?.enableMipmap();
      uploaded?.enableLinearScaling();
    }
    return uploaded;
  };
}
