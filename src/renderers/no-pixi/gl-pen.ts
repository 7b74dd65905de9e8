import type { Matrix } from '../../ports/index.js';
import type { GlLender } from '../webgl/gl-lender.js';
import { isWebGl2, type Gl } from '../webgl/program.js';
import type { Pen } from './pen.js';
import { QuadBatch } from './quad-batch.js';
import type { ImageSource, ImageTexture } from './texture.js';

interface Batch {
  flush(): void;
}

/** Draws with WebGL. Owns the textures, and lets one batch at a time use the context. */
export class GlPen implements Pen, GlLender {
  readonly #textures = new Map<ImageSource, WebGLTexture>();
  #quads: QuadBatch | undefined;
  #batch: Batch | undefined;

  constructor(readonly gl: Gl) {
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  get context(): Gl {
    return this.gl;
  }

  get textureCount(): number {
    return this.#textures.size;
  }

  image(texture: ImageTexture, matrix: Matrix, color: number): void {
    this.switchTo((this.#quads ??= new QuadBatch(this))).add(texture, matrix, color);
  }

  /** Flushes the previous batch first, so that the draw order is kept. */
  switchTo<Next extends Batch>(batch: Next): Next {
    if (batch !== this.#batch) this.flush();
    return (this.#batch = batch);
  }

  flush(): void {
    this.#batch?.flush();
  }

  yieldContext(): Matrix {
    const { gl } = this;
    const { width, height } = gl.canvas;
    gl.viewport(0, 0, width, height);
    return { a: 2 / width, b: 0, c: 0, d: -2 / height, tx: -1, ty: 1 };
  }

  bindTexture({ source }: ImageTexture, unit: number): void {
    const { gl } = this;
    const known = this.#textures.get(source);
    const texture = known ?? gl.createTexture();
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (known) return;
    upload(gl, source);
    this.#textures.set(source, texture);
    source.unloaders.add(() => {
      gl.deleteTexture(texture);
      this.#textures.delete(source);
    });
  }

  onceChanged({ source }: ImageTexture, callback: () => void): void {
    source.unloaders.add(callback);
  }
}

function upload(gl: Gl, { resource, isPremultiplied, options }: ImageSource): void {
  const { TEXTURE_2D, RGBA } = gl;
  const filter = options.pixelated ? gl.NEAREST : gl.LINEAR;
  // WebGL 1 has mipmaps only for sides that are powers of two.
  const canHaveMipmaps = isWebGl2(gl) || Number.isInteger(Math.log2(resource.width * resource.height));
  const hasMipmaps = options.mipmaps && !options.pixelated && canHaveMipmaps;
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !isPremultiplied);
  gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, gl.UNSIGNED_BYTE, resource);
  gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, hasMipmaps ? gl.LINEAR_MIPMAP_LINEAR : filter);
  gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  if (hasMipmaps) gl.generateMipmap(TEXTURE_2D);
}
