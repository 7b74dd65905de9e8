import type { DisplayNode, Point, Rect, SpriteNode, Texture } from '../../ports/index.js';

export type LegacyMajor = 4 | 5 | 6 | 7;

/** A container of Pixi 4 to 7. */
export interface LegacyContainer extends DisplayNode {
  name: string | null;
  toGlobal(point: Point): Point;
  toLocal(point: Point): Point;
  getLocalBounds(): Rect;
}

export interface LegacyBaseTexture {
  readonly resolution: number;
  update(): void;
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

export interface LegacyRenderer {
  readonly plugins: Record<string, unknown>;
  readonly gl?: unknown;
  /** The mask system, or on Pixi 4 the `maskManager`. */
  readonly mask?: { enableScissor: boolean };
  readonly maskManager?: { enableScissor: boolean };
  /** The texture system, from Pixi 5. */
  readonly texture?: { managedTextures: readonly unknown[] };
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
