import type { AtlasPage, BlendMode, Drawing, Matrix, Run, Texture } from '../../ports/index.js';
import { multiplyPacked } from '../../shared/color.js';
import { createProgram, describeAttributes, isWebGl2, type Gl } from './program.js';
import { drawBlended, fragmentFunctions, SET_COLORS } from './shading.js';

const VERTEX = /* glsl */ `${SET_COLORS}
uniform mat3 uProjection;
in vec4 aPlace;
in vec4 aLight;
in vec4 aDark;
in vec4 aClear;
out vec2 vUv;
out vec4 vClear;
void main() {
  gl_Position = vec4((uProjection * vec3(aPlace.xy, 1.0)).xy, 0.0, 1.0);
  setColors(aLight, aDark.rgb);
  vUv = aPlace.zw;
  vClear = aClear;
}`;

const FRAGMENT = /* glsl */ `
uniform sampler2D uPage;
uniform vec2 uSize;
in vec2 vUv;
in vec4 vClear;
void main() {
  finish(regionTexel(uPage, uSize, vUv, vClear, dFdx(vUv), dFdy(vUv)));
}`;

/** The 32-bit words of a vertex: x, y, u, v, two colours, and two corners of the clear area. */
const VERTEX_WORDS = 8;

/** The indices from `start` on, up to the next call's, show one page in one blend mode. */
interface DrawCall {
  page: AtlasPage;
  texture: Texture;
  blend: BlendMode;
  start: number;
}

function vertexArraysOf(gl: Gl): Pick<WebGL2RenderingContext, 'createVertexArray' | 'bindVertexArray'> {
  if (isWebGl2(gl)) return gl;
  gl.getExtension('OES_element_index_uint');
  const extension = gl.getExtension('OES_vertex_array_object') as OES_vertex_array_object;
  return {
    createVertexArray: () => extension.createVertexArrayOES(),
    bindVertexArray: (array) => extension.bindVertexArrayOES(array),
  };
}

/** Gathers the runs of any number of skeletons, and draws them from one buffer. */
export class TriangleBatch {
  readonly #gl: Gl;
  readonly #program: WebGLProgram;
  readonly #uniforms: Record<'projection' | 'size' | 'blend', WebGLUniformLocation | null>;
  readonly #arrays: ReturnType<typeof vertexArraysOf>;
  readonly #vertexArray: WebGLVertexArrayObject;
  readonly #vertexBuffer: WebGLBuffer;
  readonly #calls: DrawCall[] = [];
  #words = new Int32Array(0);
  #floats = new Float32Array(0);
  #indices = new Uint32Array(0);
  vertexCount = 0;
  #indexCount = 0;

  constructor(gl: Gl) {
    this.#gl = gl;
    const attributes = ['aPlace', 'aLight', 'aDark', 'aClear'];
    const program = (this.#program = createProgram(gl, VERTEX, fragmentFunctions(gl) + FRAGMENT, attributes));
    const find = (name: string) => gl.getUniformLocation(program, name);
    this.#uniforms = { projection: find('uProjection'), size: find('uSize'), blend: find('uBlend') };

    this.#arrays = vertexArraysOf(gl);
    this.#arrays.bindVertexArray((this.#vertexArray = this.#arrays.createVertexArray()));
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#vertexBuffer = gl.createBuffer()));
    const types = [gl.FLOAT, gl.UNSIGNED_BYTE, gl.UNSIGNED_BYTE, gl.UNSIGNED_SHORT];
    describeAttributes(
      gl,
      0,
      types.map((type) => [4, type]),
    );
    this.#arrays.bindVertexArray(null);
  }

  /** `color` is `0xAABBGGRR`, and multiplies the drawing's own. */
  add(drawing: Drawing, matrix: Matrix, color: number): void {
    const calls = this.#calls;
    let page: AtlasPage | undefined;
    let texture: Texture | undefined;
    for (const run of drawing.runs()) {
      if (run.image.region.page !== page) texture = drawing.textureOf((page = run.image.region.page));
      if (!texture) continue;
      const last = calls[calls.length - 1];
      if (last?.texture !== texture || last.blend !== run.blend) {
        calls.push({ page, texture, blend: run.blend, start: this.#indexCount });
      }
      this.#addRun(run, matrix, drawing.ySign, color);
    }
  }

  /** Draws what was added, and empties itself. `bind` puts a texture on unit 0. */
  draw(projection: Float32Array, bind: (texture: Texture, unit: number) => void): void {
    const gl = this.#gl;
    const calls = this.#calls.splice(0);
    const uniforms = this.#uniforms;
    const indexCount = this.#indexCount;
    gl.useProgram(this.#program);
    gl.uniformMatrix3fv(uniforms.projection, false, projection);
    this.#arrays.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertexBuffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.#words.subarray(0, this.vertexCount * VERTEX_WORDS), gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.#indices.subarray(0, indexCount), gl.STREAM_DRAW);
    this.vertexCount = this.#indexCount = 0;

    calls.forEach(({ page, texture, blend, start }, at) => {
      const count = (calls[at + 1]?.start ?? indexCount) - start;
      bind(texture, 0);
      gl.uniform2f(uniforms.size, page.width, page.height);
      drawBlended(gl, uniforms.blend, blend, () =>
        gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, start * 4),
      );
    });
    this.#arrays.bindVertexArray(null);
  }

  #addRun(run: Run, matrix: Matrix, ySign: number, color: number): void {
    const { positions, offset, uvs, vertexCount, indexCount, indices: own } = run;
    const first = this.vertexCount;
    let at = first * VERTEX_WORDS;
    let index = this.#indexCount;
    this.#makeRoom((this.vertexCount += vertexCount), (this.#indexCount += indexCount));

    const { a, b, tx, ty } = matrix;
    const c = matrix.c * ySign;
    const d = matrix.d * ySign;
    const light = multiplyPacked(run.light, color);
    const dark = run.dark && multiplyPacked(run.dark, color);
    const { clearFrom, clearTo } = run.image;
    const words = this.#words;
    const floats = this.#floats;
    for (let pair = 0; pair < vertexCount * 2; pair += 2, at += VERTEX_WORDS) {
      const x = positions[offset + pair] as number;
      const y = positions[offset + pair + 1] as number;
      floats[at] = a * x + c * y + tx;
      floats[at + 1] = b * x + d * y + ty;
      floats[at + 2] = uvs[pair] as number;
      floats[at + 3] = uvs[pair + 1] as number;
      words[at + 4] = light;
      words[at + 5] = dark;
      words[at + 6] = clearFrom;
      words[at + 7] = clearTo;
    }
    const indices = this.#indices;
    for (let next = 0; next < indexCount; next++) indices[index++] = first + (own[next] as number);
  }

  #makeRoom(vertexCount: number, indexCount: number): void {
    if (vertexCount * VERTEX_WORDS > this.#words.length) {
      const words = new Int32Array(vertexCount * VERTEX_WORDS * 2);
      words.set(this.#words);
      this.#words = words;
      this.#floats = new Float32Array(words.buffer);
    }
    if (indexCount > this.#indices.length) {
      const indices = new Uint32Array(indexCount * 2);
      indices.set(this.#indices);
      this.#indices = indices;
    }
  }
}
