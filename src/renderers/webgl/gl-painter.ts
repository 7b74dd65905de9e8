import type { Drawing, Matrix, Painter } from '../../ports/index.js';
import { multiplyPacked, packTint, WHITE } from '../../shared/color.js';
import type { GlHost } from './gl-host.js';
import type { InstanceBatch } from './instance-batch.js';
import { isWebGl2 } from './program.js';
import { SpacedPages } from './spaced-pages.js';
import { TriangleBatch } from './triangle-batch.js';

/** A batch of this many vertices is drawn at once, while it is still in the processor's cache. */
const FULL_BATCH = 16_384;

/** Draws skeletons in a renderer's WebGL context. What is added waits for `flush`, to be drawn together. */
export class GlPainter {
  readonly #host: GlHost;
  readonly #painter: Painter;
  readonly #hasInstancing: boolean;
  readonly #projection = new Float32Array([0, 0, 0, 0, 0, 0, 0, 0, 1]);
  #spacedPages: SpacedPages;
  #triangles: TriangleBatch | undefined;
  #instances: InstanceBatch | undefined;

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

  /** `color` is `0xAABBGGRR`. */
  add(drawing: Drawing, matrix: Matrix, color: number): void {
    const Instances = this.#hasInstancing
      ? (this.#painter.instancing as typeof InstanceBatch | undefined)
      : undefined;
    const pose = drawing.baked?.(Instances !== undefined);
    const tinted = drawing.tint === WHITE ? color : multiplyPacked(color, packTint(drawing.tint, 1));
    if (pose?.bake !== this.#instances?.bake) this.flush();
    if (pose && Instances) {
      (this.#instances ??= new Instances(this.#host, this.#spacedPages)).add(drawing, pose, matrix, tinted);
      return;
    }
    if (!this.#triangles) this.#host.yieldContext();
    const triangles = (this.#triangles ??= new TriangleBatch(this.#host, this.#spacedPages));
    triangles.add(drawing, matrix, tinted);
    if (triangles.vertexCount >= FULL_BATCH) this.flush();
  }

  flush(): void {
    const batch = this.#instances?.bake
      ? this.#instances
      : this.#triangles?.vertexCount
        ? this.#triangles
        : undefined;
    if (!batch) return;
    const { a, b, c, d, tx, ty } = this.#host.yieldContext();
    this.#projection.set([a, b, 0, c, d, 0, tx, ty]);
    batch.draw(this.#projection);
  }
}
