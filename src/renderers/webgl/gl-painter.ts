import type { Bake, Drawing, InstanceBatch, Matrix, Painter, Texture } from '../../ports/index.js';
import { multiplyPacked, packTint } from '../../shared/color.js';
import { isWebGl2, type Gl } from './program.js';
import { TriangleBatch } from './triangle-batch.js';

/** A batch of this many vertices is drawn at once, while it is still in the processor's cache. */
const FULL_BATCH = 16_384;

/** The renderer whose WebGL context a painter borrows. It remembers that context's state, and has to be told. */
export interface GlHost {
  readonly gl: Gl;
  /**
   * Turns normal blending on, and depth and culling off, and forgets which program and vertex array are bound.
   * Gives the matrix from the scene to clip space.
   */
  yieldContext(): Matrix;
  bindTexture(texture: Texture, unit: number): void;
  /** Makes a unit the active one, and forgets what is bound there. */
  yieldUnit(unit: number): void;
}

/** Draws skeletons in a renderer's WebGL context. What is added waits for `flush`, to be drawn together. */
export class GlPainter {
  readonly #host: GlHost;
  readonly #painter: Painter;
  readonly #canDrawBakes: boolean;
  readonly #projection = new Float32Array([0, 0, 0, 0, 0, 0, 0, 0, 1]);
  readonly #bindTexture = (texture: Texture, unit: number) => this.#host.bindTexture(texture, unit);
  #triangles: TriangleBatch | undefined;
  #instances: InstanceBatch | undefined;
  /** What the waiting instances show, and the first of them. */
  #bake: Bake | undefined;
  #firstBaked: Drawing | undefined;

  constructor(host: GlHost, painter: Painter) {
    this.#host = host;
    this.#painter = painter;
    this.#canDrawBakes = isWebGl2(host.gl);
    host.gl.canvas.addEventListener('webglcontextlost', () => {
      this.#triangles = this.#instances = this.#bake = this.#firstBaked = undefined;
    });
  }

  /** `color` is `0xAABBGGRR`. */
  add(drawing: Drawing, matrix: Matrix, color: number): void {
    const pose = drawing.baked?.(this.#canDrawBakes);
    const tinted = multiplyPacked(color, packTint(drawing.tint, 1));
    if (pose?.bake !== this.#bake) this.flush();
    if (pose) {
      this.#bake = pose.bake;
      this.#firstBaked ??= drawing;
      this.#instances ??= this.#painter.createInstanceBatch?.(this.#host.gl as WebGL2RenderingContext);
      this.#instances?.add(pose, matrix, drawing.ySign, tinted);
      return;
    }
    if (!this.#triangles) this.#host.yieldContext();
    const triangles = (this.#triangles ??= new TriangleBatch(this.#host.gl));
    triangles.add(drawing, matrix, tinted);
    if (triangles.vertexCount >= FULL_BATCH) this.flush();
  }

  flush(): void {
    const bake = this.#bake;
    if (!bake && !this.#triangles?.vertexCount) return;
    const projection = this.#projection;
    const { a, b, c, d, tx, ty } = this.#host.yieldContext();
    projection.set([a, b, 0, c, d, 0, tx, ty]);
    if (!bake) return this.#triangles?.draw(projection, this.#bindTexture);

    bake.pages.forEach((page, unit) => this.#bindTexture(this.#firstBaked?.textureOf(page) as Texture, unit));
    this.#host.yieldUnit(bake.pages.length);
    this.#bake = this.#firstBaked = undefined;
    this.#instances?.draw(bake, projection);
  }
}
