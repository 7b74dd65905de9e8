import type {
  BrowserText,
  Glyph,
  Matrix,
  MutablePoint,
  Size,
  Texture,
  TextCapabilities,
  TextStyle,
} from '../../ports/index.js';

/** The characters whose ink stands for a font's height, as on Pixi 8. */
const TALL_AND_DEEP = '|ÉqÅM';
/** Room for italics and swashes that overhang their advance, as a part of the font size. */
const OVERHANG = 0.2;
const RESOLUTION_STEP = 0.25;
/** Every GPU that has WebGL takes a texture of this size. */
const MAX_TEXTURE_SIZE = 4096;

/** Font measures, computed here because each Pixi major would compute them differently. */
export interface FontLayout {
  ascent: number;
  descent: number;
  lineHeight: number;
  strokeWidth: number;
  /** Pixi cuts off whatever is drawn outside this margin. */
  padding: number;
}

/** What a Pixi's `TextMetrics` says of some text. */
export interface MeasuredText {
  lines: readonly string[];
  lineHeight: number;
  maxLineWidth: number;
  fontProperties: { ascent: number; fontSize: number };
}

let context: CanvasRenderingContext2D | null | undefined;

export function fontLayoutOf(style: TextStyle): FontLayout {
  context ??= document.createElement('canvas').getContext('2d');
  if (context) context.font = style.font;
  const ink = context?.measureText(TALL_AND_DEEP);
  const ascent = ink?.actualBoundingBoxAscent || style.fontSize;
  const descent = ink?.actualBoundingBoxDescent ?? 0;
  const shadow = style.dropShadow ? Math.abs(style.dropShadow.distance) + style.dropShadow.blur * 1.5 : 0;
  const strokeWidth = style.stroke?.width ?? 0;
  const margin = style.fontSize * OVERHANG + strokeWidth / 2 + shadow;
  return {
    ascent,
    descent,
    strokeWidth,
    lineHeight: style.lineHeight || ascent + descent,
    padding: Math.ceil(Math.max(margin, Number(style.extra.padding) || 0)),
  };
}

/** Text in a browser font, on any Pixi's `Text`. It is centred on its lines, and kept sharp at any scale. */
export abstract class PixiText implements BrowserText {
  abstract readonly node: BrowserText['node'] & { text: string; readonly pivot: MutablePoint };
  /** Whether this Pixi puts a line in the middle of a tall `lineHeight`, and not at its top. */
  protected abstract readonly centresLines: boolean;
  protected styled: { style: TextStyle; font: FontLayout } | undefined;
  #maxResolution = 1;

  draw(text: string, style: TextStyle): Size {
    if (this.styled?.style !== style) {
      const font = fontLayoutOf(style);
      this.restyle(style, font);
      this.styled = { style, font };
    }
    const { font } = this.styled;
    const { lines, lineHeight, maxLineWidth, fontProperties } = this.measure(text);
    const shift = this.centresLines ? Math.max(0, lineHeight - fontProperties.fontSize) / 2 : 0;
    const width = maxLineWidth + font.strokeWidth;
    const height = (lines.length - 1) * lineHeight + font.ascent + font.descent + font.strokeWidth;
    this.node.text = text;
    this.node.pivot.set(width / 2, fontProperties.ascent + shift - font.ascent + height / 2);
    this.#maxResolution = MAX_TEXTURE_SIZE / (Math.max(width, height) + font.lineHeight + font.padding * 4);
    return { width, height };
  }

  destroy(): void {
    this.node.destroy();
  }

  protected abstract restyle(style: TextStyle, font: FontLayout): void;
  protected abstract measure(text: string): MeasuredText;

  /**
   * The resolution for text drawn through a transform. It rises in steps, and falls only once it is twice
   * too high, so that text which pulses is not drawn anew in every frame.
   */
  protected sharpResolution(current: number, { a, b, c, d }: Matrix, pixelRatio: number): number {
    const max = this.#maxResolution;
    const scale = Math.sqrt(Math.max(a * a + b * b, c * c + d * d)) * pixelRatio;
    const needed = Math.min(Math.max(1, Math.ceil(scale / RESOLUTION_STEP - 0.01)) * RESOLUTION_STEP, max);
    return needed > current || needed * 2 <= current || current > max ? needed : current;
  }
}

/** The keys that every Pixi's `TextStyle` takes in the same form. */
export function commonStyleKeys(style: TextStyle, { lineHeight, padding }: FontLayout): object {
  const { fontFamily, fontSize, fontStyle, fontVariant, fontWeight } = style;
  const { align, letterSpacing, wordWrap, wordWrapWidth, breakWords } = style;
  return {
    ...style.extra,
    ...{ fontFamily, fontSize, fontStyle, fontVariant, fontWeight },
    ...{ align, letterSpacing, wordWrap, wordWrapWidth, breakWords, lineHeight, padding },
  };
}

/** Bitmap text is laid out by the core, which justifies and fits it on every major. */
export function capabilitiesOf(justifiesText: boolean): TextCapabilities {
  return {
    justify: justifiesText,
    maxHeight: true,
    byNode: { text: { justify: justifiesText }, bitmapText: { justify: true } },
  };
}

/** A character of a font that a game installed, as every major keeps it. */
export interface InstalledChar {
  texture?: Texture | null;
  xOffset: number;
  yOffset: number;
  xAdvance: number;
  /** By the character before: itself on Pixi 8, and its code on the others. */
  kerning?: Readonly<Record<string | number, number>>;
}

export function glyphOf(char: InstalledChar | undefined): Glyph | undefined {
  if (!char) return undefined;
  const { width = 0, height = 0 } = char.texture ?? {};
  const texture = width && height ? (char.texture ?? undefined) : undefined;
  return { texture, x: char.xOffset, y: char.yOffset, width, height, advance: char.xAdvance };
}
