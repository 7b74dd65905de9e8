import type { Bake, BakedPose, InstanceBatch, Matrix } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { createProgram, describeAttributes } from './program.js';
import { drawBlended, fragmentFunctions, SET_COLORS } from './shading.js';

/** Every WebGL 2 has textures of this size. */
const TEXELS_PER_ROW = 2048;
/** The 32-bit words of an instance: a matrix of six, its position in the bake, and its colour. */
const INSTANCE_WORDS = 8;
const ATTRIBUTES = ['aImage', 'aClear', 'aAxes', 'aOrigin', 'aTint'];
const FIRST_INSTANCED = 2;

const VERTEX = /* glsl */ `${SET_COLORS}
uniform mat3 uProjection;
uniform highp usampler2D uFrames;
uniform int uVertexCount;
in vec3 aImage;
in vec4 aClear;
in vec4 aAxes;
in vec3 aOrigin;
in vec4 aTint;
out vec3 vImage;
out vec4 vClear;
uvec4 vertexIn(int frame) {
  int texel = frame * uVertexCount + gl_VertexID;
  return texelFetch(uFrames, ivec2(texel % ${TEXELS_PER_ROW}, texel / ${TEXELS_PER_ROW}), 0);
}
vec4 unpack(uint color) {
  return vec4((uvec4(color) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}
void main() {
  uvec4 from = vertexIn(int(aOrigin.z));
  uvec4 to = vertexIn(int(aOrigin.z) + 1);
  float progress = fract(aOrigin.z);
  vec2 local = mix(uintBitsToFloat(from.xy), uintBitsToFloat(to.xy), progress);
  gl_Position = vec4((uProjection * vec3(mat2(aAxes) * local + aOrigin.xy, 1.0)).xy, 0.0, 1.0);
  vec4 dark = mix(unpack(from.w), unpack(to.w), progress) * aTint;
  setColors(mix(unpack(from.z), unpack(to.z), progress) * aTint, dark.rgb);
  vImage = aImage;
  vClear = aClear;
}`;

function fragment(pageCount: number): string {
  const pages = Array.from({ length: pageCount }, (_, index) => `uPages[${index}]`);
  const texel = pages
    .map((page) => `regionTexel(${page}, vec2(textureSize(${page}, 0)), vImage.xy, vClear, dx, dy)`)
    .reduceRight((others, color, index) => `vImage.z < ${index}.5 ? ${color} : ${others}`);
  return /* glsl */ `
uniform sampler2D uPages[${pageCount}];
in vec3 vImage;
in vec4 vClear;
void main() {
  vec2 dx = dFdx(vImage.xy);
  vec2 dy = dFdy(vImage.xy);
  finish(${texel});
}`;
}

type Uniforms = Record<'projection' | 'vertexCount' | 'blend', WebGLUniformLocation | null>;

/** Blends two frames of a bake on the GPU, for each instance. */
export class GlInstanceBatch implements InstanceBatch {
  readonly #gl: WebGL2RenderingContext;
  readonly #buffer: WebGLBuffer;
  /** By the number of pages. */
  readonly #programs = new Map<number, Uniforms & { program: WebGLProgram }>();
  readonly #uploads = new Map<Bake, { vertexArray: WebGLVertexArrayObject; frames: WebGLTexture }>();
  #floats = new Float32Array(64 * INSTANCE_WORDS);
  #words = new Int32Array(this.#floats.buffer);
  #length = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#buffer = gl.createBuffer();
  }

  add(pose: BakedPose, matrix: Matrix, ySign: number, color: number): void {
    const at = this.#length;
    if (at === this.#words.length) {
      const words = new Int32Array(at * 2);
      words.set(this.#words);
      this.#floats = new Float32Array((this.#words = words).buffer);
    }
    const floats = this.#floats;
    floats[at] = matrix.a;
    floats[at + 1] = matrix.b;
    floats[at + 2] = matrix.c * ySign;
    floats[at + 3] = matrix.d * ySign;
    floats[at + 4] = matrix.tx;
    floats[at + 5] = matrix.ty;
    floats[at + 6] = pose.position();
    this.#words[at + 7] = color;
    this.#length += INSTANCE_WORDS;
  }

  draw(bake: Bake, projection: Float32Array): void {
    const gl = this.#gl;
    const count = this.#length / INSTANCE_WORDS;
    const uniforms = cached(this.#programs, bake.pages.length, () => this.#compile(bake.pages.length));
    const { vertexArray, frames } = cached(this.#uploads, bake, () => this.#upload(bake));
    gl.useProgram(uniforms.program);
    gl.uniformMatrix3fv(uniforms.projection, false, projection);
    gl.uniform1i(uniforms.vertexCount, bake.vertexCount);
    gl.bindTexture(gl.TEXTURE_2D, frames);
    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.#words, gl.STREAM_DRAW, 0, this.#length);
    this.#length = 0;
    drawBlended(gl, uniforms.blend, bake.blend, () =>
      gl.drawElementsInstanced(gl.TRIANGLES, bake.indices.length, gl.UNSIGNED_INT, 0, count),
    );
    gl.bindVertexArray(null);
    // An integer texture would fail the next draw of any shader that has a sampler on this unit.
    gl.bindTexture(gl.TEXTURE_2D, null);
  }

  #compile(pageCount: number): Uniforms & { program: WebGLProgram } {
    const gl = this.#gl;
    const program = createProgram(gl, VERTEX, fragmentFunctions(gl) + fragment(pageCount), ATTRIBUTES);
    const find = (name: string) => gl.getUniformLocation(program, name);
    gl.useProgram(program);
    gl.uniform1iv(find('uPages'), [...Array(pageCount).keys()]);
    gl.uniform1i(find('uFrames'), pageCount);
    return {
      program,
      projection: find('uProjection'),
      vertexCount: find('uVertexCount'),
      blend: find('uBlend'),
    };
  }

  #upload(bake: Bake) {
    const gl = this.#gl;
    const { FLOAT, TEXTURE_2D } = gl;
    const vertexArray = gl.createVertexArray();
    gl.bindVertexArray(vertexArray);
    const buffers = [bake.indices, bake.vertices].map((data) => {
      const target = data === bake.indices ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER;
      const buffer = gl.createBuffer();
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, data, gl.STATIC_DRAW);
      return buffer;
    });
    describeAttributes(gl, 0, [
      [3, FLOAT],
      [4, gl.UNSIGNED_SHORT],
    ]);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    describeAttributes(gl, FIRST_INSTANCED, [
      [4, FLOAT],
      [3, FLOAT],
      [4, gl.UNSIGNED_BYTE],
    ]);
    for (let location = FIRST_INSTANCED; location < ATTRIBUTES.length; location++) {
      gl.vertexAttribDivisor(location, 1);
    }

    const rows = Math.ceil(bake.frames.length / 4 / TEXELS_PER_ROW);
    const texels = new Uint32Array(rows * TEXELS_PER_ROW * 4);
    texels.set(bake.frames);
    const frames = gl.createTexture();
    const premultiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL) as boolean;
    gl.bindTexture(TEXTURE_2D, frames);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texImage2D(
      TEXTURE_2D,
      0,
      gl.RGBA32UI,
      TEXELS_PER_ROW,
      rows,
      0,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      texels,
    );
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplies);

    bake.unloaders.add(() => {
      this.#uploads.delete(bake);
      gl.deleteVertexArray(vertexArray);
      gl.deleteTexture(frames);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
    });
    return { vertexArray, frames };
  }
}
