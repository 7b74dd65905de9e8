import type { Point, Size } from '../shared/geometry.js';
import type { SpriteNode, Texture } from './display.js';
import type { DisplayNode } from './node.js';
import type { BlendMode } from './painter.js';

/** What is done to the picture of a node and its children, in this order. */
export interface Look {
  /** As CSS's `filter`, with lengths in the node's own units. */
  readonly filter: string;
  /** Filters of the engine's own Pixi. */
  readonly filters: readonly object[];
  readonly blend: BlendMode;
}

export interface FiltersPort {
  /**
   * Gives a plain container a look, or takes it away. Says whether all its `filters` are of this Pixi.
   * `onUndrawn` is called, after the frame, when Canvas 2D first leaves them out.
   */
  setLook(node: DisplayNode, look: Look | undefined, onUndrawn?: () => void): boolean;
}

/** A sprite that repeats its texture. Its `anchor` is a point of the whole area. */
export interface TiledNode extends SpriteNode {
  /** `offset` is where a copy starts, from the area's top left. */
  tile(area: Size, offset: Point): void;
}

export interface TilesPort {
  createTiles(texture: Texture): TiledNode;
}
