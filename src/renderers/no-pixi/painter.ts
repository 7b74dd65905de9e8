import type { Drawing, Matrix, PaintedNode, Painter, Polygon, Rect, SlotHolder } from '../../ports/index.js';
import { PACKED_WHITE, packTint, WHITE } from '../../shared/color.js';
import { cached } from '../../shared/memo.js';
import { boundsOfRuns } from '../../shared/triangles.js';
import { PolygonDrawing } from '../shared/polygon-drawing.js';
import { GlPainter } from '../webgl/gl-painter.js';
import type { GlPen } from './gl-pen.js';
import type { Pen, SkeletonPen } from './pen.js';
import { SceneNode } from './scene-node.js';
import { imageTextures, type ImageTexture } from './texture.js';

class GlSkeletonPen implements SkeletonPen {
  readonly #pen: GlPen;
  readonly #painter: GlPainter;
  /** The number of nested clips, which is the stencil value of the pixels that still show. */
  #depth = 0;

  constructor(pen: GlPen) {
    this.#pen = pen;
    this.#painter = new GlPainter(pen, scenePainter);
  }

  drawing(drawing: Drawing, matrix: Matrix, color: number): void {
    this.#pen.switchTo(this.#painter).add(drawing, matrix, color);
  }

  clipped(shape: Drawing, matrix: Matrix, draw: () => void): void {
    this.#stencil(shape, matrix, 1);
    draw();
    this.#stencil(shape, matrix, -1);
  }

  #stencil(shape: Drawing, matrix: Matrix, change: 1 | -1): void {
    const pen = this.#pen;
    const { gl } = pen;
    const { KEEP, EQUAL } = gl;
    pen.flush();
    gl.enable(gl.STENCIL_TEST);
    gl.colorMask(false, false, false, false);
    gl.stencilFunc(EQUAL, this.#depth, 255);
    gl.stencilOp(KEEP, KEEP, change > 0 ? gl.INCR : gl.DECR);
    this.drawing(shape, matrix, PACKED_WHITE);
    pen.flush();
    gl.colorMask(true, true, true, true);
    gl.stencilFunc(EQUAL, (this.#depth += change), 255);
    gl.stencilOp(KEEP, KEEP, KEEP);
    if (!this.#depth) gl.disable(gl.STENCIL_TEST);
  }
}

const glPens = new WeakMap<Pen, SkeletonPen>();
const skeletonPenOf = (pen: Pen) =>
  pen.skeletons ?? cached(glPens, pen, () => new GlSkeletonPen(pen as GlPen));

class ScenePaintedNode extends SceneNode implements PaintedNode {
  readonly #drawing: Drawing;

  constructor(drawing: Drawing) {
    super();
    this.#drawing = drawing;
  }

  redraw(): void {
    // Nothing is kept from one frame to the next.
  }

  override ownBounds(): Rect | undefined {
    return boundsOfRuns(this.#drawing.runs(), this.#drawing.ySign);
  }

  protected override draw(pen: Pen, matrix: Matrix, alpha: number): void {
    skeletonPenOf(pen).drawing(this.#drawing, matrix, packTint(WHITE, alpha));
    super.draw(pen, matrix, alpha);
  }
}

/** A shape is drawn to the stencil alone, so any texture will do for it. */
let anyTexture: ImageTexture | undefined;

class Holder extends SceneNode implements SlotHolder {
  readonly node = this;
  readonly #onRemoved: () => void;
  #shape: PolygonDrawing | undefined;

  constructor(child: SceneNode, onRemoved: () => void) {
    super();
    this.addChild(child);
    this.#onRemoved = onRemoved;
  }

  clip(polygons: readonly Polygon[] | undefined): void {
    anyTexture ??= imageTextures.create(document.createElement('canvas'), {});
    this.#shape = polygons && (this.#shape ?? new PolygonDrawing(anyTexture)).setPolygons(polygons);
  }

  override removeChild(child: SceneNode): void {
    super.removeChild(child);
    this.#onRemoved();
  }

  protected override draw(pen: Pen, matrix: Matrix, alpha: number): void {
    if (this.#shape) skeletonPenOf(pen).clipped(this.#shape, matrix, () => super.draw(pen, matrix, alpha));
    else super.draw(pen, matrix, alpha);
  }
}

export const scenePainter: Painter = {
  createNode: (drawing) => new ScenePaintedNode(drawing),
  createHolder: (child: SceneNode, onRemoved) => new Holder(child, onRemoved),
};
