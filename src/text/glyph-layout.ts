import type { BitmapFont, Glyph, Point, Size, TextAlign, Texture } from '../ports/index.js';

/** In the font's units. */
export interface GlyphOptions {
  align: TextAlign;
  letterSpacing: number;
  /** 0 takes the font's. */
  lineHeight: number;
  /** 0 never wraps. */
  wrapWidth: number;
  breakWords: boolean;
}

export interface PlacedGlyph extends Point, Size {
  texture: Texture;
}

/** Glyphs placed about the middle of the box that holds them. */
export interface GlyphLayout extends Size {
  glyphs: PlacedGlyph[];
  /** From the highest glyph's top to the lowest one's bottom, were they on one line. */
  glyphHeight: number;
  /** The characters that the font lacks. */
  missing: string[];
}

interface GlyphLine extends Span {
  glyphs: (PlacedGlyph & { gapsBefore: number })[];
}

interface Span {
  start: number;
  end: number;
}

/** The width of a space in a font that has none, as a part of its size. */
const SPACE_WIDTH = 0.25;
/** A font's line height under this share of its glyphs' height is in other units than they are. */
const TIGHTEST_LINES = 2 / 3;
/** A word with the spaces before it. It ends after a hyphen, but never at a no-break space. */
const WORD = /[ \t]*(?:[^ \t-]+-*|-+[^ \t-]*)/gu;

export function layOutGlyphs(text: string, font: BitmapFont, options: GlyphOptions): GlyphLayout {
  const missing = new Set<string>();
  const set = (line: string) => layOutLine(line, font, options.letterSpacing, missing);
  const fits = (line: string) => lengthOf(set(line)) <= options.wrapWidth;
  const paragraphs = text
    .split(/\r\n?|\n/)
    .map((paragraph) =>
      (options.wrapWidth ? wrap(paragraph, fits, options.breakWords) : [paragraph]).map(set),
    );

  // `concat` is several times quicker than `flat`, and a score may be laid out in every frame.
  const lines = ([] as GlyphLine[]).concat(...paragraphs);
  const glyphs = ([] as PlacedGlyph[]).concat(...lines.map((line) => line.glyphs));
  const glyphHeight = lengthOf(spanOf(glyphs, 'y', 'height'));
  const width = lines.reduce((widest, line) => Math.max(widest, lengthOf(line)), 0);
  const { lineHeight: ofFont = 0 } = font;
  const lineHeight = options.lineHeight || (ofFont >= glyphHeight * TIGHTEST_LINES ? ofFont : glyphHeight);
  let top = 0;
  for (const paragraph of paragraphs) {
    for (const line of paragraph) {
      const last = line === paragraph.at(-1);
      place(line, options.align === 'justify' && last ? 'left' : options.align, width, top);
      top += lineHeight;
    }
  }

  const rows = spanOf(glyphs, 'y', 'height');
  for (const glyph of glyphs) glyph.y -= (rows.start + rows.end) / 2;
  return { glyphs, width, height: lengthOf(rows), glyphHeight, missing: [...missing] };
}

function wrap(paragraph: string, fits: (line: string) => boolean, breakWords: boolean): string[] {
  const lines: string[] = [];
  let line = '';
  const add = (piece: string) => {
    if (line && !fits(line + piece)) {
      lines.push(line);
      line = piece.trimStart();
    } else {
      line += piece;
    }
  };
  for (const word of paragraph.trimEnd().match(WORD) ?? []) {
    if (breakWords && !fits(word.trimStart())) [...word].forEach(add);
    else add(word);
  }
  return [...lines, line];
}

function layOutLine(text: string, font: BitmapFont, letterSpacing: number, missing: Set<string>): GlyphLine {
  const glyphs: GlyphLine['glyphs'] = [];
  let [pen, gapsBefore, previous] = [0, 0, ''];
  for (const char of text) {
    const blank = /\s/.test(char);
    const glyph = font.glyph(char) ?? (blank ? spaceOf(font) : undefined);
    if (!glyph) {
      missing.add(char);
      continue;
    }
    if (previous) pen += font.kerning(previous, char);
    // Some fonts give the space a rectangle, which must not count towards the text's size.
    const { texture, x, y, width, height } = glyph;
    if (blank) gapsBefore += glyphs.length ? 1 : 0;
    else if (texture) glyphs.push({ texture, x: pen + x, y, width, height, gapsBefore });
    pen += glyph.advance + letterSpacing;
    previous = char;
  }
  return { glyphs, ...spanOf(glyphs, 'x', 'width') };
}

function spaceOf(font: BitmapFont): Glyph {
  const advance = font.size * SPACE_WIDTH;
  return font.glyph(' ') ?? { texture: undefined, x: 0, y: 0, width: 0, height: 0, advance };
}

function place(line: GlyphLine, align: TextAlign, width: number, top: number): void {
  const slack = width - lengthOf(line);
  const gaps = line.glyphs.at(-1)?.gapsBefore;
  const indent = align === 'center' ? slack / 2 : align === 'right' ? slack : 0;
  const stretch = align === 'justify' && gaps ? slack / gaps : 0;
  for (const glyph of line.glyphs) {
    glyph.x += indent + stretch * glyph.gapsBefore - line.start - width / 2;
    glyph.y += top;
  }
}

function spanOf(glyphs: readonly PlacedGlyph[], axis: 'x' | 'y', side: 'width' | 'height'): Span {
  if (!glyphs.length) return { start: 0, end: 0 };
  return {
    start: glyphs.reduce((start, glyph) => Math.min(start, glyph[axis]), Infinity),
    end: glyphs.reduce((end, glyph) => Math.max(end, glyph[axis] + glyph[side]), -Infinity),
  };
}

function lengthOf({ start, end }: Span): number {
  return end - start;
}
