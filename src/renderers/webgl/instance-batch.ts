import type { Bake, BakedPose, Drawing, Matrix, Texture } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import type { GlLender } from './gl-lender.js';
import { PagePrograms, type BoundPage, type ShaderMask } from './page-programs.js';
import { describeAttributes } from './program.js';
import { borrowUnit, editTexture } from './texture-units.js';
import type { SpacedPage, SpacedPages } from './spaced-pages.js';

/** Every WebGL 2 has textures of this size. */
const TEXELS_PER_ROW = 2048;
/** The 32-bit words of an instance: a matrix of six, its position in the bake, and its colour. */
const INSTANCE_WORDS = 8;
const ATTRIBUTES = ['aUvs', 'aPage', 'aAxes', 'aOrigin', 'aTint'];
const FIRST_INSTANCED = 2;

const VERTEX = /* glsl */ `
uniform highp usampler2D uFrames;
uniform int uVertexCount;
in float aPage;
in vec4 aAxes;
in vec3 aOrigin;
in vec4 aTint;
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
  vec4 light = mix(unpack(from.z), unpack(to.z), progress) * aTint;
  vec4 dark = mix(unpack(from.w), unpack(to.w), progress) * aTint;
  emit(mat2(aAxes) * local + aOrigin.xy, light, dark.rgb, aPage);
}`;

type Copies = readonly (SpacedPage | undefined)[];

/** A bake on the GPU. */
class Upload {
  readonly vertexArray: WebGLVertexArrayObject;
  readonly frames: WebGLTexture;
  readonly indexCount: number;
  /** The spaced pages that its vertices were made for. */
  readonly copies: Copies;
  readonly destroy: () => void;

  constructor(gl: WebGL2RenderingContext, bake: Bake, copies: Copies, instances: WebGLBuffer) {
    const { FLOAT, TEXTURE_2D } = gl;
    const vertices: number[] = [];
    const indices: number[] = [];
    for (const image of bake.images) {
      const page = bake.pages.indexOf(image.region.page);
      const [scaleU = 0, scaleV = 0, shiftU = 0, shiftV = 0] = copies[page]?.spacingOf(image) ?? [];
      for (const index of image.indices) indices.push(vertices.length / 5 + index);
      for (let at = 0; at < image.uvs.length; at += 2) {
        const [u = 0, v = 0] = image.uvs.subarray(at);
        vertices.push(u, v, u * scaleU + shiftU, v * scaleV + shiftV, page);
      }
    }
    this.copies = copies;
    this.indexCount = indices.length;

    gl.bindVertexArray((this.vertexArray = gl.createVertexArray()));
    const fill = (target: number, data: Uint32Array | Float32Array) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, data, gl.STATIC_DRAW);
      return buffer;
    };
    const buffers = [
      fill(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(indices)),
      fill(gl.ARRAY_BUFFER, new Float32Array(vertices)),
    ];
    describeAttributes(gl, 0, [
      [4, FLOAT],
      [1, FLOAT],
    ]);
    gl.bindBuffer(gl.ARRAY_BUFFER, instances);
    describeAttributes(gl, FIRST_INSTANCED, [
      [4, FLOAT],
      [3, FLOAT],
      [4, gl.UNSIGNED_BYTE],
    ]);
    for (let location = FIRST_INSTANCED; location < ATTRIBUTES.length; location++)
      gl.vertexAttribDivisor(location, 1);

    const rows = Math.ceil(bake.frames.length / 4 / TEXELS_PER_ROW);
    const texels = new Uint32Array(rows * TEXELS_PER_ROW * 4);
    texels.set(bake.frames);
    editTexture(gl, (this.frames = gl.createTexture()), () => {
      const premultiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL) as boolean;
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
    });

    this.destroy = () => {
      gl.deleteVertexArray(this.vertexArray);
      gl.deleteTexture(this.frames);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
    };
  }
}

const drawable = new WeakMap<Bake, boolean>();

/** Draws skeletons that show one bake in one call. The GPU blends two of its frames for each. */
export class InstanceBatch {
  /** What the instances that wait to be drawn show. */
  bake: Bake | undefined;

  readonly #lender: GlLender;
  readonly #spacedPages: SpacedPages;
  readonly #buffer: WebGLBuffer;
  readonly #programs: PagePrograms;
  readonly #uploads = new WeakMap<Bake, Upload>();
  #pages: readonly BoundPage[] = [];
  #floats = new Float32Array(64 * INSTANCE_WORDS);
  #words = new Int32Array(this.#floats.buffer);
  #length = 0;

  constructor(lender: GlLender, spacedPages: SpacedPages) {
    this.#lender = lender;
    this.#spacedPages = spacedPages;
    this.#programs = new PagePrograms(lender, VERTEX, ATTRIBUTES);
    this.#buffer = lender.gl.createBuffer();
  }

  /** An image that reaches beyond its region binds its page for itself, which a bake has no index for. */
  static canDraw(bake: Bake): boolean {
    return cached(drawable, bake, () => !bake.images.some(({ beyond }) => beyond));
  }

  /** `color` is `0xAABBGGRR`. */
  add(drawing: Drawing, pose: BakedPose, matrix: Matrix, color: number): void {
    const at = this.#length;
    if (!at) this.#begin(drawing, pose.bake);
    if (at === this.#words.length) {
      const words = new Int32Array(at * 2);
      words.set(this.#words);
      this.#floats = new Float32Array((this.#words = words).buffer);
    }
    const floats = this.#floats;
    floats[at] = matrix.a;
    floats[at + 1] = matrix.b;
    floats[at + 2] = matrix.c * drawing.ySign;
    floats[at + 3] = matrix.d * drawing.ySign;
    floats[at + 4] = matrix.tx;
    floats[at + 5] = matrix.ty;
    floats[at + 6] = pose.position;
    this.#words[at + 7] = color;
    this.#length += INSTANCE_WORDS;
  }

  draw(projection: Float32Array, mask: ShaderMask | undefined): void {
    const gl = this.#lender.gl as WebGL2RenderingContext;
    const [bake, length, pages] = [this.bake as Bake, this.#length, this.#pages];
    this.bake = undefined;
    this.#length = 0;
    this.#pages = [];
    const { vertexArray, frames, indexCount } = this.#upload(gl, bake, pages);
    this.#spacedPages.update(pages);

    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.#words, gl.STREAM_DRAW, 0, length);
    this.#programs.draw({ pages, blend: bake.blend, mask }, bake.hasDark, projection, (find) => {
      const restoreUnit = borrowUnit(gl, pages.length * 2, frames);
      gl.uniform1i(find('uFrames'), pages.length * 2);
      gl.uniform1i(find('uVertexCount'), bake.vertexCount);
      gl.drawElementsInstanced(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, 0, length / INSTANCE_WORDS);
      restoreUnit();
    });
    gl.bindVertexArray(null);
  }

  #begin(drawing: Drawing, bake: Bake): void {
    this.bake = bake;
    this.#pages = bake.pages.map((page) => {
      const texture = drawing.textureOf(page) as Texture;
      return { page, texture, spaced: this.#spacedPages.get(page, texture) };
    });
  }

  #upload(gl: WebGL2RenderingContext, bake: Bake, pages: readonly BoundPage[]): Upload {
    const copies = pages.map(({ spaced }) => spaced);
    const known = this.#uploads.get(bake);
    if (known?.copies.every((copy, at) => copy === copies[at])) return known;
    known?.destroy();
    const upload = new Upload(gl, bake, copies, this.#buffer);
    this.#uploads.set(bake, upload);
    bake.unloaders.add(upload.destroy);
    return upload;
  }
}
