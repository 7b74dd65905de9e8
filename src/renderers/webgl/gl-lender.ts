import type { Matrix, Texture } from '../../ports/index.js';
import type { Gl } from './program.js';

/** The renderer whose WebGL context a painter borrows. The renderer caches GL state, so that cache must be reset. */
export interface GlLender {
  readonly gl: Gl;
  /**
   * Turns normal blending on, and depth and culling off, and forgets which program and vertex array are bound.
   * Gives the matrix from the scene to clip space.
   */
  yieldContext(): Matrix;
  bindTexture(texture: Texture, unit: number): void;
  /** Calls back when a texture next gets other pixels, or is destroyed. */
  onceChanged(texture: Texture, callback: () => void): void;
}
