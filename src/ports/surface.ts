import type { DisplayNode } from './node.js';
import type { Rect } from '../shared/geometry.js';

export type RendererKind = 'webgl' | 'canvas';

/** A scene and the area of the canvas that it fills, in device pixels from the top left. */
export interface RenderView extends Rect {
  /** Parentless. Its parent space has its origin at the area's top left, and device pixels for units. */
  root: DisplayNode;
}

/** A transparent canvas that draws only when told to: it starts no ticker and listens to no input. */
export interface Renderer {
  readonly kind: RendererKind;
  readonly canvas: HTMLCanvasElement;
  /** Pixi's own renderer, where there is a Pixi. */
  readonly native: unknown;
  readonly maxTextureSize: number;
  /** Draw calls made by the last `render`. */
  readonly drawCalls: number;
  /** Textures now on the GPU. */
  readonly textures: number;

  /** Sets the canvas's pixel size, never its CSS size. */
  resize(width: number, height: number): void;
  /** Clears the canvas, then draws each view clipped to its area. */
  render(views: readonly RenderView[]): void;
  destroy(): void;
}

export interface SurfacePort {
  /** Falls back to Canvas 2D where there is no WebGL. */
  createRenderer(options?: { forceCanvas?: boolean }): Promise<Renderer>;
}
