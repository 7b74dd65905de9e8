import type { Drawing, Matrix } from '../../ports/index.js';
import type { Gl } from '../webgl/program.js';
import type { ImageTexture } from './texture.js';

/** What nodes draw with: WebGL or Canvas 2D. Matrices lead to the canvas's pixels, and colours are `0xAABBGGRR`. */
export interface Pen {
  /** A pen that only measures has none. */
  readonly context?: Gl | CanvasRenderingContext2D;
  /** The number of textures on the GPU. */
  readonly textureCount: number;
  /** `matrix` places the square from 0 to 1, which the texture's kept pixels fill. */
  image(texture: ImageTexture, matrix: Matrix, color: number): void;
  /** Draws all that is waiting. */
  flush(): void;
  /** Set for Canvas 2D. With WebGL this code is in the painter's chunk, which a page of sprites does not load. */
  readonly skeletons?: SkeletonPen;
}

export interface SkeletonPen {
  drawing(drawing: Drawing, matrix: Matrix, color: number): void;
  /** Runs `draw`, of which only what lies within a shape shows. */
  clipped(shape: Drawing & { toPath(): Path2D }, matrix: Matrix, draw: () => void): void;
}
