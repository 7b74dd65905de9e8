import type { Point } from '../shared/geometry.js';

export interface MutablePoint extends Point {
  set(x: number, y?: number): unknown;
}

/** What a Pixi container has on every major, so the core needs no port call to move or parent one. */
export interface DisplayNode {
  readonly position: MutablePoint;
  readonly scale: MutablePoint;
  /** Radians, clockwise. */
  rotation: number;
  alpha: number;
  visible: boolean;
  /** When off, the node is not drawn, and nothing else about it changes. */
  renderable: boolean;
  readonly parent: DisplayNode | null;
  readonly children: readonly DisplayNode[];
  addChild(child: DisplayNode): unknown;
  addChildAt(child: DisplayNode, index: number): unknown;
  removeChild(child: DisplayNode): unknown;
  removeChildren(): unknown;
  destroy(): void;
}
