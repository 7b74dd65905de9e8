import type { Matrix } from '../../ports/index.js';
import type { GlLender } from '../webgl/gl-lender.js';
import { createProgram, describeAttributes, vertexArraysOf } from '../webgl/program.js';
import type { ImageTexture } from './texture.js';

const VERTEX = /* glsl */ `
uniform vec4 uScales;
in vec4 aPlaces;
in vec4 aColor;
out vec2 vUv;
out vec4 vColor;
void main() {
  vec4 places = aPlaces * uScales;
  gl_Position = vec4(places.xy + vec2(-1.0, 1.0), 0.0, 1.0);
  vUv = places.zw;
  vColor = vec4(aColor.rgb, 1.0) * aColor.a;
}`;

const FRAGMENT = /* glsl */ `
uniform sampler2D uImage;
in vec2 vUv;
in vec4 vColor;
void main() {
  fragColor = texture(uImage, vUv) * vColor;
}`;

const MAX_QUADS = 2048;
/** The 32-bit words of a vertex: its pixel on the canvas, its pixel in the image, and its colour. */
const VERTEX_WORDS = 5;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];

/** Gathers sprites that share an image, to draw them in one call. */
export class QuadBatch {
  readonly #lender: GlLender;
  readonly #arrays: ReturnType<typeof vertexArraysOf>;
  readonly #vertexArray: WebGLVertexArrayObject;
  readonly #buffer: WebGLBuffer;
  readonly #program: WebGLProgram;
  readonly #scales: WebGLUniformLocation | null;
  readonly #floats = new Float32Array(MAX_QUADS * 4 * VERTEX_WORDS);
  readonly #words = new Int32Array(this.#floats.buffer);
  #length = 0;
  #texture: ImageTexture | undefined;

  constructor(lender: GlLender) {
    const { gl } = (this.#lender = lender);
    const indices = new Uint16Array(MAX_QUADS * 6).map(
      (_, at) => Math.floor(at / 6) * 4 + (QUAD_INDICES[at % 6] as number),
    );
    this.#program = createProgram(gl, VERTEX, FRAGMENT, ['aPlaces', 'aColor']);
    this.#scales = gl.getUniformLocation(this.#program, 'uScales');
    this.#arrays = vertexArraysOf(gl);
    this.#arrays.bindVertexArray((this.#vertexArray = this.#arrays.createVertexArray()));
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#buffer = gl.createBuffer()));
    describeAttributes(gl, 0, [
      [4, gl.FLOAT],
      [4, gl.UNSIGNED_BYTE],
    ]);
  }

  add(texture: ImageTexture, { a, b, c, d, tx, ty }: Matrix, color: number): void {
    const floats = this.#floats;
    if (texture.source !== this.#texture?.source || this.#length === floats.length) this.flush();
    this.#texture = texture;
    for (let corner = 0; corner < 4; corner++, this.#length += VERTEX_WORDS) {
      const at = this.#length;
      const down = corner >> 1;
      const across = (corner & 1) ^ down;
      floats[at] = a * across + c * down + tx;
      floats[at + 1] = b * across + d * down + ty;
      floats[at + 2] = texture.corners[corner * 2] as number;
      floats[at + 3] = texture.corners[corner * 2 + 1] as number;
      this.#words[at + 4] = color;
    }
  }

  flush(): void {
    const texture = this.#texture;
    if (!texture) return;
    const { gl } = this.#lender;
    const { a, d } = this.#lender.yieldContext();
    const { width, height } = texture.source.resource;
    gl.useProgram(this.#program);
    gl.uniform4f(this.#scales, a, d, 1 / width, 1 / height);
    this.#lender.bindTexture(texture, 0);
    this.#arrays.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.#words.subarray(0, this.#length), gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, (this.#length / VERTEX_WORDS / 4) * 6, gl.UNSIGNED_SHORT, 0);
    this.#length = 0;
    this.#texture = undefined;
  }
}
