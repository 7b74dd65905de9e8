import type { Point } from './geometry.js';
import type { DisplayNode } from './display.js';

/** Pixi's own input, for a layout in a game. A stage needs none: it tests for hits itself. */
export interface PointerPort {
  /** Reports every move over the stage that holds `node`, until the returned function is called. */
  onMove(node: DisplayNode, callback: (global: Point) => void): () => void;
}
