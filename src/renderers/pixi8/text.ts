import {
  Cache,
  CanvasTextMetrics,
  FillGradient,
  Matrix,
  Text,
  TextStyle as PixiStyle,
  type Renderer,
  type TextStyleOptions,
} from 'pixi.js';
import type { BitmapFont, BrowserText, Size, TextPort, TextStyle } from '../../ports/index.js';
import { glyphOf, type InstalledChar } from '../shared/text-glyph.js';
import {
  boxOf,
  capabilitiesOf,
  fontLayoutOf,
  maxResolutionOf,
  sharpResolution,
  type FontLayout,
} from '../shared/text-metrics.js';

interface InstalledFont {
  baseMeasurementFontSize: number;
  lineHeight: number;
  chars: Readonly<Record<string, InstalledChar>> | null;
  /** A font made by `BitmapFont.install` draws its characters as they are needed. */
  ensureCharacters?(chars: string): void;
}

export function createPixi8Text(): TextPort {
  return {
    capabilities: capabilitiesOf(true),
    createText: () => new Pixi8Text(),
    forgetMetrics: () => CanvasTextMetrics.clearMetrics(),
    findBitmapFont,
  };
}

class Pixi8Text implements BrowserText {
  readonly node = new Text({ resolution: 1 });
  readonly #transform = new Matrix();
  #styled: { style: TextStyle; font: FontLayout } | undefined;
  #gradient: FillGradient | undefined;
  #maxResolution = 1;

  constructor() {
    this.node.onRender = (renderer?: Renderer) => this.#sharpen(renderer?.resolution ?? 1);
  }

  draw(text: string, style: TextStyle): Size {
    if (this.#styled?.style !== style) this.#styled = { style, font: this.#restyle(style) };
    const { font } = this.#styled;
    const box = boxOf(CanvasTextMetrics.measureText(text, this.node.style), font, true);
    this.node.text = text;
    this.node.pivot.set(box.x, box.y);
    this.#maxResolution = maxResolutionOf(box, font);
    return box;
  }

  destroy(): void {
    this.node.destroy();
    this.#gradient?.destroy();
  }

  #restyle(style: TextStyle): FontLayout {
    const { extra, fill, stroke, dropShadow } = style;
    const { fontFamily, fontSize, fontStyle, fontVariant, fontWeight } = style;
    const { align, letterSpacing, wordWrap, wordWrapWidth, breakWords } = style;
    const font = fontLayoutOf(style);
    this.#gradient?.destroy();
    this.#gradient = fill && fill.length > 1 ? gradientOf(fill) : undefined;
    this.node.style = new PixiStyle({
      ...extra,
      ...{ fontFamily, fontSize, fontStyle, fontVariant, fontWeight },
      ...{ align, letterSpacing, wordWrap, wordWrapWidth, breakWords },
      ...(fill && { fill: this.#gradient ?? fill[0] }),
      ...(stroke && { stroke: { ...stroke, join: stroke.join ?? 'miter' } }),
      ...(dropShadow && { dropShadow: { ...dropShadow } }),
      lineHeight: font.lineHeight,
      padding: font.padding,
    } as TextStyleOptions);
    return font;
  }

  #sharpen(pixelRatio: number): void {
    const { node } = this;
    const transform = node.getGlobalTransform(this.#transform, false);
    const resolution = sharpResolution(node.resolution, transform, pixelRatio, this.#maxResolution);
    if (resolution !== node.resolution) node.resolution = resolution;
  }
}

/** The stops lie where the older majors put them. */
function gradientOf(colors: readonly string[]): FillGradient {
  return new FillGradient({
    start: { x: 0, y: 0 },
    end: { x: 0, y: 1 },
    textureSpace: 'local',
    colorStops: colors.map((color, index) => ({ color, offset: (index + 1) / (colors.length + 1) })),
  });
}

function findBitmapFont(name: string): BitmapFont | undefined {
  const key = `${name}-bitmap`;
  if (!Cache.has(key)) return undefined;
  const font = Cache.get<InstalledFont>(key);
  return {
    size: Math.abs(font.baseMeasurementFontSize),
    lineHeight: font.lineHeight,
    glyph(char) {
      if (font.chars && !font.chars[char]) font.ensureCharacters?.(char);
      return glyphOf(font.chars?.[char]);
    },
    kerning: (previous, char) => font.chars?.[char]?.kerning?.[previous] ?? 0,
  };
}
