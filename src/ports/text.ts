import type { Texture } from './display.js';
import type { DisplayNode } from './node.js';
import type { Size } from '../shared/geometry.js';

export type TextAlign = 'left' | 'center' | 'right' | 'justify';

/** A browser font's style, in Pixi 8's spelling, with its defaults filled in. Colours are CSS colours. */
export interface TextStyle {
  /** A CSS font list, quoted where it needs to be. */
  fontFamily: string;
  fontSize: number;
  fontStyle: string;
  fontVariant: string;
  fontWeight: string;
  /** The whole of the above, as the CSS `font` shorthand. */
  font: string;
  /** Several colours make a gradient from top to bottom. `undefined` leaves the fill to `extra`. */
  fill: readonly string[] | undefined;
  stroke: { color: string; width: number; join: string | undefined } | undefined;
  dropShadow: TextShadow | undefined;
  align: TextAlign;
  letterSpacing: number;
  /** 0 for the font's own. */
  lineHeight: number;
  wordWrap: boolean;
  wordWrapWidth: number;
  breakWords: boolean;
  /** Keys that we do not know, for Pixi's own style. */
  extra: Readonly<Record<string, unknown>>;
}

export interface TextShadow {
  /** `#rrggbb` */
  color: string;
  alpha: number;
  blur: number;
  /** Radians, clockwise. */
  angle: number;
  distance: number;
}

export interface TextNode extends DisplayNode {
  text: string;
  /** Pixi's `TextStyle`, or for a bitmap font the text's entry. */
  style: object;
}

/** Text in a browser font. It keeps itself sharp at whatever scale it is drawn. */
export interface BrowserText {
  /** Pixi's own `Text`. Its origin is the middle of its lines. */
  readonly node: TextNode & { tint: number };
  /** Returns the size of the lines, with their stroke and without their shadow. A style is never mutated. */
  draw(text: string, style: TextStyle): Size;
  /** Frees the node and its texture. */
  destroy(): void;
}

/** A character of a bitmap font, in the font's units. */
export interface Glyph {
  /** Absent for one that draws nothing, such as a space. */
  readonly texture: Texture | undefined;
  /** From the pen, at the top of the line, to the texture's top left. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly advance: number;
}

export interface BitmapFont {
  /** The `fontSize` at which one of the font's units is one pixel. */
  readonly size: number;
  /** From one line to the next, where the font says. */
  readonly lineHeight?: number;
  glyph(char: string): Glyph | undefined;
  /** What to add to the pen between two characters. */
  kerning(previous: string, char: string): number;
}

export interface TextCapabilities {
  /** Whether both kinds of text can be justified. Where one cannot, `justify` is `left`. */
  readonly justify: boolean;
  readonly maxHeight: boolean;
  readonly byNode: Readonly<Record<'text' | 'bitmapText', { readonly justify: boolean }>>;
}

/** The core lays out bitmap text itself, as sprites, so of bitmap fonts the port only finds a game's own. */
export interface TextPort {
  readonly capabilities: TextCapabilities;
  createText(): BrowserText;
  /** Drops what Pixi remembers of the browser's fonts, as when a web font has arrived. */
  forgetMetrics(): void;
  /** A font that the game installed in its Pixi. */
  findBitmapFont(name: string): BitmapFont | undefined;
}
