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
import type { BitmapFont, TextPort, TextStyle } from '../../ports/index.js';
import {
  capabilitiesOf,
  commonStyleKeys,
  glyphOf,
  PixiText,
  type FontLayout,
  type InstalledChar,
  type MeasuredText,
} from '../shared/pixi-text.js';

const GRADIENT_LINES = 16;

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

const transform = /* @__PURE__ */ new Matrix();

class Pixi8Text extends PixiText {
  readonly node = new Text({
    resolution: 1,
    onRender: (renderer?: Renderer) => this.#sharpen(renderer?.resolution ?? 1),
  });
  protected readonly centresLines = true;
  #gradient: FillGradient | undefined;

  override destroy(): void {
    super.destroy();
    this.#gradient?.destroy?.();
  }

  protected measure(text: string): MeasuredText {
    return CanvasTextMetrics.measureText(text, this.node.style);
  }

  protected restyle(style: TextStyle, font: FontLayout): void {
    const { fill, stroke, dropShadow } = style;
    this.#gradient?.destroy?.();
    this.#gradient = fill && fill.length > 1 ? gradientOf(fill, font.lineHeight) : undefined;
    this.node.style = new PixiStyle({
      ...commonStyleKeys(style, font),
      ...(fill && { fill: this.#gradient ?? fill[0] }),
      ...(stroke && { stroke: { ...stroke, join: stroke.join ?? 'miter' } }),
      ...(dropShadow && { dropShadow: { ...dropShadow } }),
    } as TextStyleOptions);
  }

  #sharpen(pixelRatio: number): void {
    const { node } = this;
    const resolution = this.sharpResolution(
      node.resolution,
      node.getGlobalTransform(transform, false),
      pixelRatio,
    );
    if (resolution !== node.resolution) node.resolution = resolution;
  }
}

/** The stops lie where the older majors put them. */
function gradientOf(colors: readonly string[], lineHeight: number): FillGradient {
  const colorStops = colors.map((color, index) => ({ color, offset: (index + 1) / (colors.length + 1) }));
  // Before Pixi 8.8 a gradient is in pixels, and does not repeat for each line.
  if (FillGradient.length === 4) {
    const gradient = new FillGradient(0, 0, 0, lineHeight * GRADIENT_LINES, 'global');
    for (let line = 0; line < GRADIENT_LINES; line++)
      for (const { color, offset } of colorStops)
        gradient.addColorStop((line + offset) / GRADIENT_LINES, color);
    return gradient;
  }
  return new FillGradient({ start: { x: 0, y: 0 }, end: { x: 0, y: 1 }, textureSpace: 'local', colorStops });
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
