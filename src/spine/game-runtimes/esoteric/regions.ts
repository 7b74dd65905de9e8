import type { AtlasPage, AtlasRegion, Texture } from '../../../ports/index.js';
import { cached } from '../../../shared/memo.js';
import { packedArea } from '../../../shared/regions.js';
import { cutRegion, imageOf } from '../../page-textures.js';
import type * as spine from '../../spine-ts.js';

interface EsotericPage extends AtlasPage {
  readonly texture: { texture: Texture };
}

export interface AtlasClasses {
  readonly TextureAtlasRegion: new (page: object, name: string) => object;
}

const pages = new WeakMap<Texture, WeakMap<AtlasPage, EsotericPage>>();

/** Pairs a page with its texture. The runtime's `SpineTexture` is avoided, since it would turn off the mipmaps. */
function pageWith(page: AtlasPage, texture: Texture): EsotericPage {
  const getImage = () => imageOf(texture);
  const byPage = cached(pages, texture, () => new WeakMap());
  return cached(byPage, page, () => ({ ...page, regions: [], texture: { texture, getImage } }));
}

/** Uses the runtime's own class, since only for that does a mesh allow for a rotated or trimmed region. */
export function createRegion({ TextureAtlasRegion }: AtlasClasses, region: AtlasRegion, texture: Texture) {
  const page = pageWith(region.page, texture);
  const { x, y, width, height } = packedArea(region);
  const uvs = {
    u: x / page.width,
    v: y / page.height,
    u2: (x + width) / page.width,
    v2: (y + height) / page.height,
  };
  return Object.assign(new TextureAtlasRegion(page, region.name), region, uvs, {
    page,
    texture: page.texture,
  });
}

export const pageTextureOf = (page: AtlasPage) => (page as EsotericPage).texture.texture;

const cut = new WeakMap<spine.Region, Texture>();

/** These runtimes keep only a region's place on its page, so its texture is made on demand. */
export function regionTextureOf(native: spine.Region): Texture {
  const region = native as AtlasRegion;
  return cached(cut, region, () => cutRegion(pageTextureOf(region.page), region));
}
