import type {
  BitmapFont,
  DisplayNode,
  Matrix,
  MutablePoint,
  TextPort,
  TextShadow,
  TextStyle,
} from '../../ports/index.js';
import {
  capabilitiesOf,
  commonStyleKeys,
  glyphOf,
  PixiText,
  type FontLayout,
  type InstalledChar,
  type MeasuredText,
} from '../shared/pixi-text.js';

type RenderMethod = 'renderWebGL' | '_render' | '_renderCanvas';
type Renderable = Record<RenderMethod, (renderer: { resolution: number }) => void>;
type InstalledFonts = Record<
  string,
  { size: number; lineHeight: number; chars: Record<number, InstalledChar> | null }
>;

interface LegacyTextNode extends DisplayNode, Renderable {
  readonly pivot: MutablePoint;
  readonly worldTransform: Matrix;
  readonly context: CanvasRenderingContext2D;
  text: string;
  tint: number;
  style: object;
  resolution: number;
  dirty: boolean;
  updateText(respectDirty: boolean): void;
  updateTexture(): void;
}

/** The part of Pixi 4 to 7 that text needs. */
interface TextNamespace {
  Sprite: { prototype: Renderable };
  Text: { new (text: string): LegacyTextNode; nextLineHeightBehavior?: boolean };
  TextStyle: new (style: object) => object;
  TextMetrics: { measureText(text: string, style: object): MeasuredText; clearMetrics(): void };
  /** From 5.3. */
  BitmapFont?: { available: InstalledFonts };
  /** From 5.0 to 5.2. */
  BitmapText?: { fonts?: InstalledFonts };
  /** Pixi 4. */
  extras?: { BitmapText?: { fonts: InstalledFonts } };
}

export function createLegacyText(namespace: object, major: number): TextPort {
  const PIXI = namespace as TextNamespace;
  return {
    capabilities: capabilitiesOf(false),
    createText: () => new LegacyText(PIXI, major),
    forgetMetrics: () => PIXI.TextMetrics.clearMetrics(),
    findBitmapFont: (name) => findBitmapFont(PIXI, major, name),
  };
}

class LegacyText extends PixiText {
  readonly node: LegacyTextNode;
  protected readonly centresLines: boolean;
  readonly #PIXI: TextNamespace;
  readonly #major: number;

  constructor(PIXI: TextNamespace, major: number) {
    super();
    this.centresLines = major >= 7 || Boolean(PIXI.Text.nextLineHeightBehavior);
    this.#PIXI = PIXI;
    this.#major = major;
    const node = (this.node = new PIXI.Text(''));
    // Text's own methods would put the renderer's resolution back, so these draw it as the sprite it is.
    for (const method of [major === 4 ? 'renderWebGL' : '_render', '_renderCanvas'] as const) {
      node[method] = (renderer) => {
        this.#sharpen(renderer.resolution);
        PIXI.Sprite.prototype[method].call(node, renderer);
      };
    }
    if (major === 4) this.#castShadowByHand();
  }

  protected measure(text: string): MeasuredText {
    return this.#PIXI.TextMetrics.measureText(text, this.node.style);
  }

  protected restyle(style: TextStyle, font: FontLayout): void {
    const { fill, stroke, dropShadow, align } = style;
    this.node.style = new this.#PIXI.TextStyle({
      ...commonStyleKeys(style, font),
      ...(fill && { fill: fill.length > 1 ? [...fill] : fill[0] }),
      ...(stroke && { stroke: stroke.color, strokeThickness: stroke.width }),
      ...(stroke?.join && { lineJoin: stroke.join }),
      ...(dropShadow && this.#major > 4 && shadowKeys(dropShadow)),
      align: align === 'justify' ? 'left' : align,
    });
  }

  #sharpen(pixelRatio: number): void {
    const { node } = this;
    const resolution = this.sharpResolution(node.resolution, node.worldTransform, pixelRatio);
    if (resolution !== node.resolution) {
      node.resolution = resolution;
      node.dirty = true;
    }
    node.updateText(true);
  }

  /** Pixi 4's own shadow is a second, crisp copy of the text, whatever its blur. */
  #castShadowByHand(): void {
    const { node } = this;
    const upload = node.updateTexture.bind(node);
    node.updateTexture = () => {
      const shadow = this.styled?.style.dropShadow;
      if (shadow) castShadow(node.context, shadow, node.resolution);
      upload();
    };
  }
}

function shadowKeys({ color, alpha, blur, angle, distance }: TextShadow): object {
  return {
    dropShadow: true,
    dropShadowColor: color,
    dropShadowAlpha: alpha,
    dropShadowBlur: blur,
    dropShadowAngle: angle,
    dropShadowDistance: distance,
  };
}

/** Draws the canvas beside itself, out of sight, so that only its shadow falls behind the text. */
function castShadow(context: CanvasRenderingContext2D, shadow: TextShadow, resolution: number): void {
  const { canvas } = context;
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = 'destination-over';
  context.globalAlpha = shadow.alpha;
  context.shadowColor = shadow.color;
  context.shadowBlur = shadow.blur * resolution;
  context.shadowOffsetX = Math.cos(shadow.angle) * shadow.distance * resolution + canvas.width;
  context.shadowOffsetY = Math.sin(shadow.angle) * shadow.distance * resolution;
  context.drawImage(canvas, -canvas.width, 0);
  context.restore();
}

function findBitmapFont(PIXI: TextNamespace, major: number, name: string): BitmapFont | undefined {
  const fonts =
    major === 4 ? PIXI.extras?.BitmapText?.fonts : (PIXI.BitmapFont?.available ?? PIXI.BitmapText?.fonts);
  const font = fonts && Object.hasOwn(fonts, name) ? fonts[name] : undefined;
  if (!font) return undefined;
  const codeOf = (char: string) => char.codePointAt(0) ?? 0;
  return {
    size: Math.abs(font.size),
    lineHeight: font.lineHeight,
    glyph: (char) => glyphOf(font.chars?.[codeOf(char)]),
    kerning: (previous, char) => font.chars?.[codeOf(char)]?.kerning?.[codeOf(previous)] ?? 0,
  };
}
