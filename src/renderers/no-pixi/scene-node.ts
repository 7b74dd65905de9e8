import type { DisplayNode, Matrix, MutablePoint, Point, Rect } from '../../ports/index.js';
import { mapRect, union } from '../../shared/rects.js';
import type { Pen } from './pen.js';

export class Vector implements MutablePoint {
  constructor(
    public x = 0,
    public y = x,
  ) {}

  set(x: number, y = x): void {
    this.x = x;
    this.y = y;
  }
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

export function applyMatrix({ a, b, c, d, tx, ty }: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + tx, y: b * x + d * y + ty };
}

/** A node of the scene. By itself it is a container, and a subclass draws behind its children. */
export class SceneNode implements DisplayNode {
  readonly position = new Vector();
  readonly scale = new Vector(1);
  readonly skew = new Vector();
  rotation = 0;
  alpha = 1;
  visible = true;
  renderable = true;
  label = '';
  parent: SceneNode | null = null;
  readonly children: SceneNode[] = [];
  readonly #placed = { ...IDENTITY };

  /** From the node's units to those of the root's parent. */
  get worldMatrix(): Matrix {
    return this.place(this.parent?.worldMatrix ?? IDENTITY);
  }

  addChild(child: SceneNode): void {
    this.addChildAt(child, Infinity);
  }

  addChildAt(child: SceneNode, index: number): void {
    child.parent?.removeChild(child);
    child.parent = this;
    this.children.splice(index, 0, child);
  }

  removeChild(child: SceneNode): void {
    if (child.parent !== this) return;
    this.children.splice(this.children.lastIndexOf(child), 1);
    child.parent = null;
  }

  removeChildren(): void {
    for (const child of this.children.splice(0)) child.parent = null;
  }

  destroy(): void {
    this.parent?.removeChild(this);
    this.removeChildren();
  }

  /** The box around what it and its children draw, in the space that `matrix` leads to. */
  boundsIn(matrix: Matrix): Rect | undefined {
    const own = this.ownBounds?.();
    return this.children.reduce(
      (bounds, child) => (child.visible ? union(bounds, child.boundsIn(child.place(matrix))) : bounds),
      own && mapRect(own, (corner) => applyMatrix(matrix, corner)),
    );
  }

  render(pen: Pen, parentMatrix: Matrix, parentAlpha: number): void {
    const alpha = this.alpha * parentAlpha;
    if (this.visible && this.renderable && alpha > 0) this.draw(pen, this.place(parentMatrix), alpha);
  }

  /** Defined only on a node that draws. */
  ownBounds?(): Rect | undefined;

  protected draw(pen: Pen, matrix: Matrix, alpha: number): void {
    for (const child of this.children) child.render(pen, matrix, alpha);
  }

  /** Returns the node's world matrix, in an object that the next call reuses. */
  place({ a, b, c, d, tx, ty }: Matrix): Matrix {
    const { position, scale, skew, rotation } = this;
    const across = rotation + skew.y;
    const down = rotation - skew.x;
    const ownA = (across ? Math.cos(across) : 1) * scale.x;
    const ownB = (across && Math.sin(across)) * scale.x;
    const ownC = (down && -Math.sin(down)) * scale.y;
    const ownD = (down ? Math.cos(down) : 1) * scale.y;
    const placed = this.#placed;
    placed.a = ownA * a + ownB * c;
    placed.b = ownA * b + ownB * d;
    placed.c = ownC * a + ownD * c;
    placed.d = ownC * b + ownD * d;
    placed.tx = position.x * a + position.y * c + tx;
    placed.ty = position.x * b + position.y * d + ty;
    return placed;
  }
}
