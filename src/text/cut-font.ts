import type { BitmapFont, DisplayPort, Glyph, Rect, Size, Texture } from '../ports/index.js';
import { createFrame, destroyFrame } from '../renderers/shared/frames.js';
import { cached } from '../shared/memo.js';
import type { FontChar, FontFile } from './parse-font.js';

/** Cutting glyphs together saves uploads. The rest wait until shown, as a CJK font has thousands. */
const GLYPHS_CUT_AT_ONCE = 256;

/** Textures by their id in the font's file. `scale` is image pixels per pixel of the file. */
export type FontPages = Map<number, { texture: Texture; scale: number }>;

/** A font's pages and the glyphs cut from them, on one Pixi. */
export class CutFont implements BitmapFont {
  readonly size: number;
  readonly lineHeight: number;
  readonly #display: DisplayPort;
  readonly #file: FontFile;
  readonly #pages: FontPages;
  readonly #glyphs = new Map<string, Glyph>();

  /** `pages` are destroyed with the font. */
  constructor(display: DisplayPort, file: FontFile, pages: FontPages) {
    this.size = file.size;
    this.lineHeight = file.lineHeight;
    this.#display = display;
    this.#file = file;
    this.#pages = pages;
    for (const char of [...file.chars.keys()].slice(0, GLYPHS_CUT_AT_ONCE)) this.glyph(char);
  }

  glyph(char: string): Glyph | undefined {
    const written = this.#file.chars.get(char);
    return written && cached(this.#glyphs, char, () => this.#cut(written));
  }

  kerning(previous: string, char: string): number {
    return this.#file.kernings.get(previous + char) ?? 0;
  }

  destroy(): void {
    for (const { texture } of [...this.#glyphs.values(), ...this.#pages.values()]) {
      if (texture) destroyFrame(this.#display, texture);
    }
  }

  #cut({ page: id, area, x, y, advance }: FontChar): Glyph {
    const page = this.#pages.get(id);
    const pixels = page && pixelsOf(area, page.scale, page.texture);
    const texture = pixels && createFrame(this.#display, page.texture, { area: pixels });
    return { texture, x, y, width: area.width, height: area.height, advance };
  }
}

/** The whole pixels of a page that a glyph covers, if any. */
export function pixelsOf(area: Rect, scale: number, page: Size): Rect | undefined {
  const within = (value: number, max: number) => Math.min(Math.max(Math.round(value * scale), 0), max);
  const [x, y] = [within(area.x, page.width), within(area.y, page.height)];
  const width = within(area.x + area.width, page.width) - x;
  const height = within(area.y + area.height, page.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Image pixels per pixel of the file: not 1 where a packer resized the page and left the `.fnt` alone. */
export function pageScale(file: FontFile, areas: readonly Rect[], image: Size): number {
  const scale = image.width / file.pageWidth;
  if (!(Math.abs(file.pageHeight * scale - image.height) <= 1)) return 1;
  // A smaller page that still holds every glyph was cropped.
  const holdsAll = areas.every(
    ({ x, y, width, height }) => x + width <= image.width && y + height <= image.height,
  );
  return scale < 1 && holdsAll ? 1 : scale;
}
