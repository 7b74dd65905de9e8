import type { Rect, Size, Texture } from '../../../ports/index.js';
import { cutRegion, markPremultiplied, type PageTexture } from '../../pages.js';
import type * as spine from '../../spine-ts.js';

/** Its sizes and offsets are read off its texture. */
export interface PixiSpineRegion extends spine.Region, spine.Named {
  readonly page: Size & spine.Named & { pma?: boolean };
  texture: Texture & { frame: Rect; rotate: number };
}

export type TextureAtlasClass = new (
  text: string,
  loadPage: (name: string, done: (baseTexture: object) => void) => void,
) => spine.Atlas<PixiSpineRegion>;

/** Larger than any page, for an atlas that states no size. */
const UNSIZED = { width: 2 ** 16, height: 2 ** 16 };

/**
 * pixi-spine changes a page's filters, and throws on a page smaller than the atlas says. So it reads the
 * atlas onto blank pages, and the regions are then cut again from the real ones.
 */
export function readAtlas(
  TextureAtlas: TextureAtlasClass,
  BaseTexture: new () => object,
  text: string,
  pageTexture: (page: string) => Texture,
): spine.Atlas<PixiSpineRegion> {
  // Pixi 4 says `hasLoaded`. Pixi 5's script has that as a read-only name for `valid`.
  const blank = () =>
    Object.defineProperty(Object.assign(new BaseTexture(), UNSIZED, { valid: true }), 'hasLoaded', {
      value: true,
    });
  const atlas = new TextureAtlas(text, (_name, done) => done(blank()));
  for (const region of atlas.regions) {
    const { page, width, height, offsetX, originalWidth, originalHeight } = region;
    const offsetY = region.spineOffsetY ?? region.offsetY;
    const { frame, rotate } = region.texture;
    const texture = pageTexture(page.name) as PageTexture;
    if (page.pma) markPremultiplied(texture);
    const degrees = (360 - rotate * 45) % 360;
    const placed = {
      x: frame.x,
      y: frame.y,
      width,
      height,
      offsetX,
      offsetY,
      originalWidth,
      originalHeight,
      degrees,
    };
    const size = page.width === UNSIZED.width ? texture : page;
    region.texture = cutRegion(texture, size, placed) as PixiSpineRegion['texture'];
  }
  return atlas;
}
