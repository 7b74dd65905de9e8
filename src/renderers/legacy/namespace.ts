import type {
  DisplayNode,
  Point,
  Rect,
  SpriteNode,
  Texture,
  TextureImage,
  TextureSource,
} from '../../ports/index.js';
import type { EventSender } from '../shared/once.js';

export type LegacyMajor = 4 | 5 | 6 | 7;

/** A container of Pixi 4 to 7. */
export interface LegacyContainer extends DisplayNode {
  name: string | null;
  mask: object | null;
  onChildrenChange: () => void;
  toGlobal(point: Point): Point;
  toLocal(point: Point): Point;
  getLocalBounds(): Rect;
}

export interface LegacyGraphics extends LegacyContainer {
  clear(): this;
  beginFill(color: number): this;
  drawPolygon(points: number[]): this;
}

export interface LegacyBaseTexture extends EventSender {
  readonly resolution: number;
  readonly scaleMode: number;
  alphaMode?: number;
  /** A flag on Pixi 4, and one of `MIPMAP_MODES` later. */
  mipmap: boolean | number;
  /** Pixi 4 holds the image itself, and later majors in a resource. */
  readonly source?: TextureImage | null;
  readonly resource?: { source: TextureImage };
  /** What Canvas 2D draws, from Pixi 5. */
  getDrawableSource?: () => CanvasImageSource;
  update(): void;
}

/** Pixi's `ALPHA_MODES.PMA`. Pixi 4 has no such flag, but our painter reads it there too. */
export const ALPHA_MODE_PMA = 2;

export const isPremultiplied = ({ alphaMode }: LegacyBaseTexture) => alphaMode === ALPHA_MODE_PMA;

export function sourceOf({ SCALE_MODES }: LegacyPixi, texture: Texture): TextureSource {
  const base = (texture as LegacyTexture).baseTexture;
  const pixelated = base.scaleMode === SCALE_MODES.NEAREST;
  const options = { resolution: base.resolution, pixelated, premultiplied: isPremultiplied(base) };
  return { image: (base.resource?.source ?? base.source) as TextureImage, options };
}

export interface LegacyTexture extends Texture {
  readonly baseTexture: LegacyBaseTexture;
  readonly frame: Rect;
  destroy(withBase?: boolean): void;
}

interface LegacyTicker {
  add(callback: (frames: number) => void): unknown;
  remove(callback: (frames: number) => void): unknown;
}

/** A texture as Pixi 4 holds it on the GPU. */
export interface Pixi4GlTexture {
  premultiplyAlpha: boolean;
  readonly mipmap: boolean;
  enableMipmap(): void;
  enableLinearScaling(): void;
}

export interface LegacyRenderer {
  readonly plugins: Record<string, unknown>;
  readonly gl?: unknown;
  /** The mask system, or on Pixi 4 the `maskManager`. */
  readonly mask?: { enableScissor: boolean };
  readonly maskManager?: { enableScissor: boolean };
  /** The texture system, from Pixi 5. */
  readonly texture?: { managedTextures: readonly unknown[] };
  /** Pixi 4's. */
  readonly textureManager?: {
    readonly _managedTextures: readonly unknown[];
    updateTexture(texture: LegacyBaseTexture, unit?: number): Pixi4GlTexture | null;
  };
  resize(width: number, height: number): void;
  render(root: DisplayNode): void;
  destroy(): void;
}

type Plugins = Record<string, new (renderer: LegacyRenderer) => { contextChange?(gl: unknown): void }>;

export interface LegacyRendererClass {
  new (options: object): LegacyRenderer;
  __plugins?: Plugins;
  __systems?: Plugins;
}

/** A file in a loader, with what the loader's plugins made of it. */
export interface LegacyResource {
  readonly url?: string;
  readonly extension?: string;
  readonly xhr?: { readonly responseText: string } | null;
  readonly error?: unknown;
  readonly data?: unknown;
  readonly texture?: unknown;
  readonly spritesheet?: unknown;
  readonly spineData?: unknown;
}

/** A loader of Pixi 4 to 6. */
export interface LegacyLoader {
  readonly resources: Readonly<Record<string, LegacyResource>>;
}

/** The `PIXI` that a game hands to an engine: `window.PIXI`, or `import * as PIXI from 'pixi.js'`. */
export interface LegacyNamespace {
  readonly VERSION: string;
  readonly Container: new () => object;
}

/** The part of a Pixi 4 to 7 namespace that the engines use. What is optional differs between majors. */
export interface LegacyPixi {
  readonly VERSION: string;
  readonly Container: new () => LegacyContainer;
  readonly Graphics: new () => LegacyGraphics;
  /** From Pixi 5. */
  readonly State: { for2d(): object };
  readonly Sprite: new (texture: Texture) => SpriteNode;
  readonly Rectangle: new (x: number, y: number, width: number, height: number) => Rect;
  readonly BaseTexture: new (...args: unknown[]) => LegacyBaseTexture;
  readonly Texture: new (
    base: LegacyBaseTexture,
    frame?: Rect,
    orig?: Rect,
    trim?: Rect,
    rotate?: number,
  ) => LegacyTexture;
  readonly WRAP_MODES: { REPEAT: number };
  readonly SCALE_MODES: { LINEAR: number; NEAREST: number };
  readonly MIPMAP_MODES: { ON: number; OFF: number };
  readonly settings: { TARGET_FPMS: number };
  readonly Ticker: { shared: LegacyTicker; targetFPMS?: number };
  readonly ticker: { shared: LegacyTicker };
  readonly Renderer: LegacyRendererClass;
  readonly WebGLRenderer: LegacyRendererClass;
  /** From Pixi 5, only in `pixi.js-legacy`. */
  readonly CanvasRenderer?: LegacyRendererClass;
  readonly loader?: LegacyLoader;
  readonly Loader?: { shared: LegacyLoader };
  readonly Assets?: { cache: { has(alias: string): boolean; get(alias: string): unknown } };
  readonly particles?: object;
  readonly spine?: object;
  readonly utils: { skipHello(): void; TextureCache: Readonly<Record<string, unknown>> };
}
