import type { BakedPose, Drawing, Matrix, Painter } from '../../ports/index.js';
import { multiplyPacked, packTint, WHITE } from '../../shared/color.js';
import type { GlLender } from './gl-lender.js';
import type { InstanceBatch } from './instance-batch.js';
import type { ShaderMask } from './page-programs.js';
import { isWebGl2 } from './program.js';
import { SpacedPages } from './spaced-pages.js';
import { TriangleBatch } from './triangle-batch.js';

/** A shorter row of baked skeletons is drawn faster live, with its neighbours, than in a draw call of its own. */
const SHORTEST_BAKED_ROW = 4;

/** Draws skeletons in a renderer's WebGL context. What is added waits for `flush`, to be drawn together. */
export class GlPainter {
  readonly #lender: GlLender;
  readonly #painter: Painter;
  readonly #hasInstancing: boolean;
  readonly #projection = new Float32Array([0, 0, 0, 0, 0, 0, 0, 0, 1]);
  #spacedPages: SpacedPages;
  #triangles: TriangleBatch | undefined;
  #instances: InstanceBatch | undefined;
  #mask: ShaderMask | undefined;
  /** The latest skeletons that share a bake, while they are too few to be instanced. */
  readonly #row: { drawing: Drawing; pose: BakedPose; matrix: Matrix; color: number }[] = [];

  constructor(lender: GlLender, painter: Painter) {
    this.#lender = lender;
    this.#painter = painter;
    this.#hasInstancing = isWebGl2(lender.gl);
    this.#spacedPages = new SpacedPages(lender);
    lender.gl.canvas.addEventListener('webglcontextlost', () => {
      this.#spacedPages = new SpacedPages(lender);
      this.#triangles = this.#instances = undefined;
    });
  }

  /** `color` is `0xAABBGGRR`. The matrix leads to device pixels, and stays as it is until `flush`. */
  add(drawing: Drawing, matrix: Matrix, ownColor: number): void {
    const pose = drawing.baked?.(this.#hasInstancing ? matrix : undefined);
    const color = drawing.tint === WHITE ? ownColor : multiplyPacked(ownColor, packTint(drawing.tint, 1));
    const Instances = this.#painter.instancing as typeof InstanceBatch | undefined;
    const instances = this.#instances;
    const row = this.#row;
    // The empty nodes between a reel's symbols must not end their row.
    if (!pose && (row.length || instances?.bake) && !drawing.runs().length) return;
    if (instances?.bake) {
      if (pose?.bake === instances.bake) return instances.add(drawing, pose, matrix, color);
      this.#draw(instances);
    }
    if (row.length && row[0]?.pose.bake !== pose?.bake) this.#addRowLive();
    if (!pose || !Instances?.canDraw(pose.bake)) return this.#addLive(drawing, matrix, color);
    if (row.push({ drawing, pose, matrix, color }) < SHORTEST_BAKED_ROW && !pose.isForced) return;

    if (this.#triangles?.vertexCount) this.#draw(this.#triangles);
    this.#instances ??= new Instances(this.#lender, this.#spacedPages);
    for (const each of row.splice(0)) this.#instances.add(each.drawing, each.pose, each.matrix, each.color);
  }

  /** Applies to what is added from now on. */
  setMask(mask: ShaderMask | undefined): void {
    if (mask === this.#mask) return;
    this.#endRow();
    this.#mask = mask;
  }

  flush(): void {
    this.#endRow();
    if (this.#triangles?.vertexCount) this.#draw(this.#triangles);
  }

  #endRow(): void {
    if (this.#row.length) this.#addRowLive();
    if (this.#instances?.bake) this.#draw(this.#instances);
  }

  #addRowLive(): void {
    for (const { drawing, matrix, color } of this.#row.splice(0)) this.#addLive(drawing, matrix, color);
  }

  #addLive(drawing: Drawing, matrix: Matrix, color: number): void {
    if (!this.#triangles) this.#lender.yieldContext();
    this.#triangles ??= new TriangleBatch(this.#lender, this.#spacedPages);
    this.#triangles.add(drawing, matrix, color, this.#mask);
  }

  #draw(batch: InstanceBatch | TriangleBatch): void {
    const { a, b, c, d, tx, ty } = this.#lender.yieldContext();
    this.#projection.set([a, b, 0, c, d, 0, tx, ty]);
    batch.draw(this.#projection, this.#mask);
  }
}
