import type { AtlasRegion } from '../ports/index.js';
import { cached } from '../shared/memo.js';
import { packedArea } from '../shared/regions.js';
import { texelsIgnoringAlpha, texelsOf } from '../shared/texels.js';

const blank = /* @__PURE__ */ new WeakMap<AtlasRegion, boolean>();

/** Whether a region is wholly transparent. An 8 x 8 sample settles that for nearly all regions. */
export function isBlank({ image, pma }: { image: ImageBitmap; pma: boolean }, region: AtlasRegion): boolean {
  // An image that has been released has no size.
  if (!image.width) return false;
  return cached(blank, region, () => {
    const { x, y, width, height } = packedArea(region);
    const [scaleX, scaleY] = [image.width / region.page.width, image.height / region.page.height];
    const side = (pixels: number, most: number) => Math.max(1, Math.min(Math.ceil(pixels), most));
    const area = {
      x: x * scaleX,
      y: y * scaleY,
      width: side(width * scaleX, image.width),
      height: side(height * scaleY, image.height),
    };
    if ([{ width: 8, height: 8 }, area].some((size) => texelsOf(image, area, size).some(Boolean)))
      return false;
    // Colour with no alpha glows.
    return !(pma && texelsIgnoringAlpha(image, area)?.some((value, at) => value && at % 4 < 3));
  });
}
