import type { Rect, Size, Texture } from '../../engine/index.js';
import type * as spine from '../spine-ts.js';

/** A Pixi 7 texture has a `baseTexture`, and a Pixi 8 one a `source`. */
interface PageTexture extends Texture {
  readonly frame: Rect;
  readonly source?: { resource: unknown; alphaMode: string; unload(): void };
  readonly baseTexture: { resource?: { source?: unknown }; alphaMode: number; update(): void };
}

export interface EsotericRegion extends spine.Region, spine.Named {
  readonly page: EsotericPage;
  readonly x: number;
  readonly y: number;
  readonly degrees: number;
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

const ALPHA_MODE_PMA = 2;

function markPremultiplied(texture: PageTexture): void {
  const { source } = texture;
  if (source && source.alphaMode !== 'premultiplied-alpha') {
    source.alphaMode = 'premultiplied-alpha';
    source.unload();
  } else if (!source && texture.baseTexture.alphaMode !== ALPHA_MODE_PMA) {
    texture.baseTexture.alphaMode = ALPHA_MODE_PMA;
    texture.baseTexture.update();
  }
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

const frames = new WeakMap<spine.Region, Texture>();

/** A region as a Pixi texture of its own. These runtimes keep only its place on the page. */
export function textureOf(atlasRegion: spine.Region): Texture {
  const known = frames.get(atlasRegion);
  if (known) return known;

  const region = atlasRegion as EsotericRegion;
  const { page, x, y, width, height, offsetX, offsetY, originalWidth, originalHeight, degrees } = region;
  const texture = page.texture?.texture as PageTexture;
  const Rectangle = texture.frame.constructor as new (...sides: number[]) => Rect;
  const scale = texture.width / page.width;
  const rectangle = (...sides: number[]) => new Rectangle(...sides.map((side) => side * scale));
  const frame = degrees % 180 ? rectangle(x, y, height, width) : rectangle(x, y, width, height);
  const orig = rectangle(0, 0, originalWidth, originalHeight);
  const trim = rectangle(offsetX, originalHeight - height - offsetY, width, height);
  const rotate = ((360 - degrees) % 360) / 45;

  const PixiTexture = texture.constructor as new (...args: unknown[]) => Texture;
  const cut = texture.source
    ? new PixiTexture({ source: texture.source, frame, orig, trim, rotate })
    : new PixiTexture(texture.baseTexture, frame, orig, trim, rotate);
  frames.set(region, cut);
  return cut;
}
