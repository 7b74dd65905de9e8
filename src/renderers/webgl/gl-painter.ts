import type { BakedPose, Drawing, Matrix, Painter } from '../../ports/index.js';
import { multiplyPacked, packTint, WHITE } from '../../shared/color.js';
import type { GlHost } from './gl-host.js';
import type { InstanceBatch } from './instance-batch.js';
import { isWebGl2 } from './program.js';
import { SpacedPages } from './spaced-pages.js';
import { TriangleBatch } from './triangle-batch.js';

/** A batch of this many vertices is drawn at once, while it is still in the processor's cache. */
const FULL_BATCH = 16_384;

/** Fewer baked skeletons in a row than this are drawn sooner with their neighbours than in a call of their own. */
const SHORTEST_BAKED_ROW = 4;

/** Draws skeletons in a renderer's WebGL context. What is added waits for `flush`, to be drawn together. */
export class GlPainter {
  readonly #host: GlHost;
  readonly #painter: Painter;
  readonly #hasInstancing: boolean;
  readonly #projection = new Float32Array([0, 0, 0, 0, 0, 0, 0, 0, 1]);
  #spacedPages: SpacedPages;
  #triangles: TriangleBatch | undefined;
  #instances: InstanceBatch | undefined;
  /** The latest skeletons, which share a bake, while they are too few to be drawn from it. */
  readonly #row: { drawing: Drawing; pose: BakedPose; matrix: Matrix; color: number }[] = [];

  constructor(host: GlHost, painter: Painter) {
    this.#host = host;
    this.#painter = painter;
    this.#hasInstancing = isWebGl2(host.gl);
    this.#spacedPages = new SpacedPages(host);
    host.gl.canvas.addEventListener('webglcontextlost', () => {
      this.#spacedPages = new SpacedPages(host);
      this.#triangles = this.#instances = undefined;
    });
  }

  /** `color` is `0xAABBGGRR`. The matrix leads to device pixels, and stays as it is until `flush`. */
  add(drawing: Drawing, matrix: Matrix, ownColor: number): void {
    const pose = drawing.baked?.(this.#hasInstancing ? matrix : undefined);
    const color = drawing.tint === WHITE ? ownColor : multiplyPacked(ownColor, packTint(drawing.tint, 1));
    const Instances = this.#painter.instancing as typeof InstanceBatch | undefined;
    const instances = this.#instances;
    if (instances?.bake) {
      if (pose?.bake === instances.bake) return instances.add(drawing, pose, matrix, color);
      this.#draw(instances);
    }
    const row = this.#row;
    if (row.length && row[0]?.pose.bake !== pose?.bake) this.#addRowLive();
    if (!pose || !Instances?.canDraw(pose.bake)) return this.#addLive(drawing, matrix, color);
    if (row.push({ drawing, pose, matrix, color }) < SHORTEST_BAKED_ROW && !pose.isForced) return;

    if (this.#triangles?.vertexCount) this.#draw(this.#triangles);
    this.#instances ??= new Instances(this.#host, this.#spacedPages);
    for (const each of row.splice(0)) this.#instances.add(each.drawing, each.pose, each.matrix, each.color);
  }

  flush(): void {
    if (this.#row.length) this.#addRowLive();
    if (this.#instances?.bake) this.#draw(this.#instances);
    if (this.#triangles?.vertexCount) this.#draw(this.#triangles);
  }

  #addRowLive(): void {
    for (const { drawing, matrix, color } of this.#row.splice(0)) this.#addLive(drawing, matrix, color);
  }

  #addLive(drawing: Drawing, matrix: Matrix, color: number): void {
    if (!this.#triangles) this.#host.yieldContext();
    const triangles = (this.#triangles ??= new TriangleBatch(this.#host, this.#spacedPages));
    triangles.add(drawing, matrix, color);
    if (triangles.vertexCount >= FULL_BATCH) this.#draw(triangles);
  }

  #draw(batch: InstanceBatch | TriangleBatch): void {
    const { a, b, c, d, tx, ty } = this.#host.yieldContext();
    this.#projection.set([a, b, 0, c, d, 0, tx, ty]);
    batch.draw(this.#projection);
  }
}
