import type { Size, Texture } from '../../../ports/index.js';
import { cutRegion, markPremultiplied, type PageTexture, type PlacedRegion } from '../../pages.js';
import type * as spine from '../../spine-ts.js';

interface EsotericRegion extends PlacedRegion, spine.Named {
  readonly page: EsotericPage;
  readonly index: number;
}

interface EsotericPage extends Size, spine.Named {
  readonly pma: boolean;
  readonly regions: readonly EsotericRegion[];
  readonly texture: { texture: Texture } | null;
  setTexture(texture: object): void;
}

export interface EsotericAtlas extends spine.Atlas<EsotericRegion> {
  readonly pages: readonly EsotericPage[];
}

export function readAtlas(
  TextureAtlas: new (text: string) => EsotericAtlas,
  text: string,
  pageTexture: (page: string) => Texture,
): EsotericAtlas {
  const atlas = new TextureAtlas(text);
  for (const page of atlas.pages) {
    const texture = pageTexture(page.name) as PageTexture;
    const { source } = texture;
    if (page.pma) markPremultiplied(texture);
    // Not a `SpineTexture`, which would turn off the mipmaps of a texture that has its own settings.
    page.setTexture({
      texture,
      getImage: () => (source ? source.resource : texture.baseTexture.resource?.source),
      setFilters: () => undefined,
      setWraps: () => undefined,
    });
  }
  return atlas;
}

const cut = new WeakMap<spine.Region, Texture>();

/** These runtimes keep only a region's place on its page, so its texture is made on demand. */
export function textureOf(region: spine.Region): Texture {
  const { page } = region as EsotericRegion;
  const texture =
    cut.get(region) ?? cutRegion(page.texture?.texture as PageTexture, page, region as EsotericRegion);
  cut.set(region, texture);
  return texture;
}
