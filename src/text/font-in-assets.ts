import type { BitmapFont, Engine, Texture } from '../ports/index.js';
import { cached } from '../shared/memo.js';
import { CutFont, type FontPages } from './cut-font.js';
import { parseFont } from './parse-font.js';

const fontsByPage = new WeakMap<Texture, Map<string, BitmapFont>>();

/**
 * The font of a `<name>.fnt` that a game loaded, with its pages, and that its Pixi did not install:
 * before 5.3, Pixi reads only the XML format.
 */
export function fontInAssets({ assets, display }: Engine, name: string): BitmapFont | undefined {
  const source = assets.get(`${name}.fnt`);
  if (typeof source !== 'string') return undefined;
  const file = parseFont(source, `${name}.fnt`);
  const pages: FontPages = new Map();
  for (const [id, page] of file.pages) {
    const texture = assets.get(page) as Texture | undefined;
    if (!texture) return undefined;
    pages.set(id, { texture, scale: 1 });
  }
  const [first] = pages.values();
  if (!first) return undefined;
  const fonts = cached(fontsByPage, first.texture, () => new Map());
  return cached(fonts, source, () => new CutFont(display, file, pages));
}
