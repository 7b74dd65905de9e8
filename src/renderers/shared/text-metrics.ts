import type { Matrix, Point, Size, TextCapabilities, TextStyle } from '../../ports/index.js';

/** The characters whose ink stands for a font's height, as on Pixi 8. */
const TALL_AND_DEEP = '|ÉqÅM';
/** Room for italics and swashes that overhang their advance, as a part of the font size. */
const OVERHANG = 0.2;
const RESOLUTION_STEP = 0.25;
/** Every GPU that has WebGL takes a texture of this size. */
const MAX_TEXTURE_SIZE = 4096;

/** What the majors would each work out differently, worked out once. */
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

/**
 * The size of the lines, and where their middle lies in Pixi's text. `centresLines` is whether this Pixi
 * puts a line in the middle of a tall `lineHeight`, and not at its top.
 */
export function boxOf(measured: MeasuredText, font: FontLayout, centresLines: boolean): Size & Point {
  const { lines, lineHeight, maxLineWidth, fontProperties } = measured;
  const shift = centresLines ? Math.max(0, lineHeight - fontProperties.fontSize) / 2 : 0;
  const width = maxLineWidth + font.strokeWidth;
  const height = (lines.length - 1) * lineHeight + font.ascent + font.descent + font.strokeWidth;
  return { x: width / 2, y: fontProperties.ascent + shift - font.ascent + height / 2, width, height };
}

/** The highest resolution at which a box and its padding fit in a texture. */
export function maxResolutionOf({ width, height }: Size, font: FontLayout): number {
  return MAX_TEXTURE_SIZE / (Math.max(width, height) + font.lineHeight + font.padding * 4);
}

/**
 * The resolution for text drawn through `transform`. It rises in steps, and falls only once it is twice
 * too high, so that text which pulses is not drawn anew in every frame.
 */
export function sharpResolution(current: number, transform: Matrix, pixelRatio: number, max: number): number {
  const { a, b, c, d } = transform;
  const scale = Math.sqrt(Math.max(a * a + b * b, c * c + d * d)) * pixelRatio;
  const needed = Math.min(Math.max(1, Math.ceil(scale / RESOLUTION_STEP - 0.01)) * RESOLUTION_STEP, max);
  return needed > current || needed * 2 <= current || current > max ? needed : current;
}

/** Bitmap text is laid out by the core, which justifies and fits it on every major. */
export function capabilitiesOf(justifiesText: boolean): TextCapabilities {
  return {
    justify: justifiesText,
    maxHeight: true,
    byNode: { text: { justify: justifiesText }, bitmapText: { justify: true } },
  };
}
