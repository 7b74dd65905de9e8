import type { BitmapFont, DisplayPort, TextureImage } from '../ports/index.js';
import { decodeText } from '../loading/content.js';
import { CountedCache } from '../loading/counted-cache.js';
import type { Lease, Scope } from '../loading/lease.js';
import { loadFile, type LoadedFile } from '../loading/load-file.js';
import { loadImage } from '../loading/load-image.js';
import type { LoadOptions } from '../loading/options.js';
import { absoluteUrl, namedUrl, portablePath } from '../loading/urls.js';
import { cached } from '../shared/memo.js';
import { CutFont, pageScale, pixelsOf } from './cut-font.js';
import { drawDistanceField } from './distance-field.js';
import { parseFont, type FontChar, type FontFile } from './parse-font.js';

export interface LoadedFont {
  /** The name that the file gives the font. */
  face: string;
  /** One font per Pixi, shared between holders and destroyed when the last of them lets go. */
  fontFor(display: DisplayPort): BitmapFont;
}

export interface FontOptions extends LoadOptions {
  /** Where a page is, by its name in the font, when it is not beside the font: a manifest's hashed file. */
  pageUrl?: (file: string) => string | undefined;
}

interface FontImage {
  id: number;
  image: TextureImage;
  scale: number;
}

const fonts = /* @__PURE__ */ new CountedCache<LoadedFont>();

/** Fetches a BMFont file, in text or XML, and its pages: once, however many hold it. */
export async function loadBitmapFont(src: string, options: FontOptions = {}): Promise<Lease<LoadedFont>> {
  const url = absoluteUrl(src);
  return fonts.acquire([url], options, async (shared, scope) => {
    const file = await scope.hold(loadFile(url, shared));
    file.check('bad-settings');
    // Font tools write names in the system's own encoding. That is no error, as characters go by number.
    const font = parseFont(decodeText(file.bytes), file.name, file.url);
    const used = new Set([...font.chars.values()].filter(isDrawn).map(({ page }) => page));
    const pages = [...used].map(async (id) => {
      const name = font.pages.get(id) ?? '';
      const pageUrl = options.pageUrl?.(name) ?? namedUrl(file.bases(url)[0], portablePath(name));
      const { image } = await scope.hold(loadImage(pageUrl, { ...shared, onProgress: undefined }));
      return pageOf(file, font, id, image);
    });
    return share(font, await Promise.all(pages), scope);
  });
}

const isDrawn = ({ area }: FontChar) => area.width > 0 && area.height > 0;

function pageOf(file: LoadedFile, font: FontFile, id: number, source: TextureImage): FontImage {
  const areas = [...font.chars.values()]
    .filter((char) => char.page === id && isDrawn(char))
    .map(({ area }) => area);
  const scale = pageScale(font, areas, source);
  if (!areas.some((area) => pixelsOf(area, scale, source))) {
    const page = `${font.pages.get(id)} (${source.width} x ${source.height})`;
    throw file.error('bad-image', `has its glyphs outside ${page}. Export the font and its pages together.`);
  }
  const image = font.distanceRange ? drawDistanceField(source, font.distanceRange * scale) : source;
  return { id, image, scale: (scale * image.width) / source.width };
}

function share(file: FontFile, pages: readonly FontImage[], scope: Scope): LoadedFont {
  const fontsByPixi = new Map<DisplayPort['Container'], CutFont>();
  return {
    face: file.face,
    fontFor(display) {
      if (scope.signal.aborted)
        throw new Error(`The font "${file.face}" was released. Load it again to use it.`);
      return cached(fontsByPixi, display.Container, () => {
        const textures = pages.map(({ id, image, scale }) => {
          return [id, { texture: display.createTexture(image, { mipmaps: true }), scale }] as const;
        });
        const font = new CutFont(display, file, new Map(textures));
        scope.defer(() => font.destroy());
        return font;
      });
    },
  };
}
