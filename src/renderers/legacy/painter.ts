import type { DisplayNode, Drawing, Matrix, PaintedNode, Painter, Point } from '../../ports/index.js';
import { packTint, WHITE } from '../../shared/color.js';
import { contained } from '../../shared/contained.js';
import { cached } from '../../shared/memo.js';
import { boundsOfRuns, runHolds } from '../../shared/triangles.js';
import { paintOnCanvas } from '../canvas/canvas-painter.js';
import { GlPainter } from '../webgl/gl-painter.js';
import { pixi4Host, systemsHost, type LegacyGlLender, type ObjectRenderer } from './gl-lender.js';
import {
  sourceOf,
  type LegacyContainer,
  type LegacyGraphics,
  type LegacyMajor,
  type LegacyPixi,
} from './namespace.js';

/** What a container's subclass reads of it. */
interface DrawnContainer extends LegacyContainer {
  readonly transform: object;
  readonly worldTransform: Matrix & { applyInverse(point: Point): Point };
  readonly worldAlpha: number;
  readonly _bounds: { addFrame(transform: object, ...sides: number[]): void };
}

export interface CanvasRenderer {
  readonly resolution: number;
  /** Before Pixi 7. */
  readonly context: CanvasRenderingContext2D;
  /** From Pixi 5.3. */
  setContextTransform?(transform: Matrix): void;
  readonly canvasContext?: { activeContext: CanvasRenderingContext2D; setContextTransform(to: Matrix): void };
}

/** The renderer's pen, with a node's transform. */
function penFor(renderer: CanvasRenderer, transform: Matrix): CanvasRenderingContext2D {
  const { canvasContext, resolution } = renderer;
  const pen = canvasContext?.activeContext ?? renderer.context;
  const system = canvasContext ?? renderer;
  if (system.setContextTransform) system.setContextTransform(transform);
  else {
    pen.setTransform(resolution, 0, 0, resolution, 0, 0);
    pen.transform(transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty);
  }
  return pen;
}

export function createLegacyPainter(PIXI: LegacyPixi, major: LegacyMajor): Painter {
  const batches = new WeakMap<object, { lender: LegacyGlLender; gl: GlPainter } & ObjectRenderer>();

  function createBatch(renderer: object) {
    const lender = major === 4 ? pixi4Host(renderer) : systemsHost(PIXI, renderer);
    const gl = new GlPainter(lender, painter);
    const flush = contained(() => gl.flush());
    return { lender, gl, start: () => undefined, stop: flush, flush };
  }

  class LegacyPaintedNode extends (PIXI.Container as new () => DrawnContainer) implements PaintedNode {
    /** As on a sprite. */
    tint = WHITE;
    readonly #drawing: Drawing;

    constructor(drawing: Drawing) {
      super();
      this.#drawing = drawing;
    }

    redraw(): void {
      // These majors keep nothing from one frame to the next.
    }

    containsPoint(global: Point): boolean {
      const { x, y } = this.worldTransform.applyInverse(global);
      return this.#drawing.runs().some((run) => runHolds(run, x, y * this.#drawing.ySign));
    }

    _calculateBounds(): void {
      const box = boundsOfRuns(this.#drawing.runs(), this.#drawing.ySign);
      if (box) this._bounds.addFrame(this.transform, box.x, box.y, box.x + box.width, box.y + box.height);
    }

    _render(renderer: object): void {
      const batch = cached(batches, renderer, () => createBatch(renderer));
      batch.lender.setObjectRenderer(batch);
      batch.gl.add(this.#drawing, this.worldTransform, packTint(this.tint, this.worldAlpha));
    }

    /** Pixi 4's name for it. */
    _renderWebGL(renderer: object): void {
      this._render(renderer);
    }

    _renderCanvas(renderer: CanvasRenderer): void {
      const color = packTint(this.tint, this.worldAlpha);
      paintOnCanvas(penFor(renderer, this.worldTransform), this.#drawing, color, (page) =>
        sourceOf(PIXI, page),
      );
    }
  }

  function createHolder(child: DisplayNode, onRemoved: () => void): ReturnType<Painter['createHolder']> {
    const node = new PIXI.Container();
    let mask: LegacyGraphics | undefined;
    node.addChild(child);
    // Not the child's `removed` event: Pixi 4 drops a node's listeners before it destroys it.
    node.onChildrenChange = () => void (node.children.includes(child) || onRemoved());
    return {
      node,
      clip(polygons) {
        if (polygons && !mask) node.addChild((mask = new PIXI.Graphics()));
        if (!mask) return;
        mask.clear().beginFill(WHITE);
        for (const polygon of polygons ?? []) mask.drawPolygon([...polygon]);
        node.mask = polygons ? mask : null;
      },
      destroy() {
        node.onChildrenChange = () => undefined;
        node.removeChild(child);
        node.destroy();
        mask?.destroy();
      },
    };
  }

  const prototype: Record<'_render' | '_renderCanvas', (renderer: never) => void> =
    LegacyPaintedNode.prototype;
  for (const method of ['_render', '_renderCanvas'] as const)
    prototype[method] = contained(prototype[method]);

  const painter: Painter = { createNode: (drawing) => new LegacyPaintedNode(drawing), createHolder };
  return painter;
}
