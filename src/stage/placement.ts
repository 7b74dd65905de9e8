import type { DisplayNode, Point } from '../ports/index.js';

/** Where an actor is in its parent, y down. It holds the values itself, so they outlive any engine. */
export class Placement {
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  /** Radians, clockwise. */
  rotation = 0;
  alpha = 1;

  /** Maps a point out of the actor's own units, in place. */
  toParent(point: Point): Point {
    const x = point.x * this.scaleX;
    const y = point.y * this.scaleY;
    const cos = this.rotation ? Math.cos(this.rotation) : 1;
    const sin = this.rotation && Math.sin(this.rotation);
    point.x = this.x + x * cos - y * sin;
    point.y = this.y + x * sin + y * cos;
    return point;
  }

  /** The inverse of `toParent`, as a new point. */
  fromParent(point: Point): Point {
    const [x, y] = [point.x - this.x, point.y - this.y];
    const [cos, sin] = [Math.cos(this.rotation), Math.sin(this.rotation)];
    return { x: (x * cos + y * sin) / this.scaleX, y: (y * cos - x * sin) / this.scaleY };
  }

  applyTo(node: DisplayNode): void {
    node.position.set(this.x, this.y);
    node.scale.set(this.scaleX, this.scaleY);
    node.rotation = this.rotation;
    node.alpha = this.alpha;
  }
}

/** Takes away what a placement or a slot gave a node. */
export function resetPlacement(node: DisplayNode): void {
  new Placement().applyTo(node);
  node.visible = true;
}
