import type { Point, TextAlign } from '../ports/index.js';

/** Far above any real size or distance, and below what a canvas refuses. */
export const MAX_PIXELS = 100_000;

export type TextType = 'text' | 'bitmapText';

/** `0xff0000` or a CSS colour. */
export type TextColor = number | string;

/** How one text looks: an entry of `texts.json`. Keys not listed here go to Pixi's text style. */
export interface TextEntry {
  type?: TextType;
  value?: string;
  uppercase?: boolean;
  /** Counts to each new number. */
  animateNumber?: boolean;
  /** Pixels from the bone to the middle of the text, y down. */
  offset?: Partial<Point>;
  /** The text shrinks to fit. 0 is unlimited. */
  maxWidth?: number;
  maxHeight?: number;

  fontFamily?: string | string[];
  fontSize?: number;
  letterSpacing?: number;
  lineHeight?: number;
  wordWrap?: boolean;
  breakWords?: boolean;
  align?: TextAlign;
  /** Several colours make a gradient. On bitmap text, the first one tints the glyphs. */
  fill?: TextColor | TextColor[] | object;

  fontStyle?: string;
  fontVariant?: string;
  fontWeight?: string;
  wordWrapWidth?: number;
  stroke?: TextColor | TextStroke | null;
  dropShadow?: boolean | TextDropShadow | null;

  [pixiKey: string]: unknown;
}

export interface TextStroke {
  color?: TextColor;
  width?: number;
  join?: string;
}

export interface TextDropShadow {
  color?: TextColor;
  alpha?: number;
  blur?: number;
  /** Radians, clockwise. */
  angle?: number;
  distance?: number;
}
