import type { DisplayNode } from './node.js';
import type { Point } from '../shared/geometry.js';

/** A pointer at a point of the stage. */
export interface PointerInput extends Point {
  /** Tells fingers apart. */
  id: number;
  touch: boolean;
  /** The node that it hit, where one is known. */
  node?: DisplayNode;
}

/** Receives the pointer events that hit any of its nodes. */
export interface PointerTarget {
  move(pointer: PointerInput): void;
  down(pointer: PointerInput): void;
  up(pointer: PointerInput): void;
  /** The pointer is no longer over any of the nodes. */
  leave(id: number): void;
  /** Its press ended somewhere else. */
  cancel(id: number): void;
}

/** Pixi's own input, for a layout in a game. A stage needs none: it tests for hits itself. */
export interface PointerPort {
  /** Lets the pointer pass through a spine and its children, except those that the game has made interactive. */
  shield(view: DisplayNode): void;
  /** Makes a shielded spine take the hits at the points it `contains`, until the returned function is called. */
  listen(view: DisplayNode, contains: (global: Point) => boolean, target: PointerTarget): () => void;
  /** Reports every move over the stage that holds a shielded spine, until the returned function is called. */
  onMove(view: DisplayNode, callback: (global: Point) => void): () => void;
}
