import type { AtlasPage, BlendMode, Drawing, Matrix, Run, RunImage, Texture } from '../../ports/index.js';
import { multiplyPacked } from '../../shared/color.js';
import { cached } from '../../shared/memo.js';
import { packedArea } from '../../shared/regions.js';
import type { GlHost } from './gl-host.js';
import {
  borrowUnit,
  createProgram,
  describeAttributes,
  setRepeat,
  vertexArraysOf,
  type Gl,
} from './program.js';
import { drawBlended, fragmentFunctions, vertexFunctions } from './shading.js';
import type { SpacedPage, SpacedPages, Spacing } from './spaced-pages.js';

const VERTEX = /* glsl */ `
uniform mat3 uProjection;
in vec2 aPosition;
in vec4 aUvs;
in vec4 aLight;
in vec4 aDark;
out vec4 vUvs;
void main() {
  gl_Position = vec4((uProjection * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
  setColors(aLight, aDark.rgb);
  vUvs = aUvs;
}`;

const FRAGMENT = /* glsl */ `
uniform sampler2D uPage;
uniform sampler2D uSpaced;
uniform vec2 uSize;
uniform vec4 uShown;
in vec4 vUvs;
vec4 texel() {
  return pageTexel(uPage, uSpaced, uSize, vUvs, dFdx(vUvs.zw), dFdy(vUvs.zw));
}
void main() {
  finish(TEXEL);
}`;

/** How a program reads a texel, by what lies beyond its image's region. `uShown` is that region on the page. */
const TEXELS = {
  nothing: 'texel()',
  clear: 'texel() * float(clamp(vUvs.xy, uShown.xy, uShown.zw) == vUvs.xy)',
  page: 'texture(uPage, vUvs.xy)',
};

/** The 32-bit words that a vertex has besides its position: u and v on the page and on its copy, and two colours. */
const LOOK_WORDS = 6;
const NO_SPACING: Spacing = [0, 0, 0, 0];

/** The indices from `start` on, up to the next call's, show one page in one blend mode. */
interface DrawCall {
  page: AtlasPage;
  texture: Texture;
  spaced: SpacedPage | undefined;
  blend: BlendMode;
  /** An image that reaches beyond its region has a call and a program of its own. */
  overreaching: RunImage | undefined;
  start: number;
}

function compile(gl: Gl, hasDark: boolean, beyond: keyof typeof TEXELS) {
  const fragment = FRAGMENT.replace('TEXEL', TEXELS[beyond]);
  const sources = [vertexFunctions(hasDark) + VERTEX, fragmentFunctions(gl, hasDark) + fragment] as const;
  const program = createProgram(gl, ...sources, ['aPosition', 'aUvs', 'aLight', 'aDark']);
  const find = (name: string) => gl.getUniformLocation(program, name);
  gl.useProgram(program);
  gl.uniform1i(find('uSpaced'), 1);
  return {
    program,
    projection: find('uProjection'),
    size: find('uSize'),
    shown: find('uShown'),
    blend: find('uBlend'),
  };
}

/** What the arrays hold for a run, besides its positions. */
class Written {
  uvs: Run['uvs'] | undefined;
  spaced: SpacedPage | undefined;
  firstVertex = 0;
  firstIndex = 0;
  light = 0;
  dark = 0;
}

function grown<Numbers extends Float32Array | Int32Array>(array: Numbers, length: number): Numbers {
  const larger = new (array.constructor as new (length: number) => Numbers)(length * 2);
  larger.set(array);
  return larger;
}

/**
 * Gathers the runs of any number of skeletons, to draw them together. A batch mostly has the same images in the
 * same order as the last, and then only its positions are written and sent.
 */
export class TriangleBatch {
  vertexCount = 0;

  readonly #host: GlHost;
  readonly #spacedPages: SpacedPages;
  /** By how they read a texel, and whether they draw the dark colour. */
  readonly #programs = new Map<string, ReturnType<typeof compile>>();
  readonly #arrays: ReturnType<typeof vertexArraysOf>;
  readonly #vertexArray: WebGLVertexArrayObject;
  readonly #positionBuffer: WebGLBuffer;
  readonly #lookBuffer: WebGLBuffer;
  readonly #calls: DrawCall[] = [];
  readonly #written: Written[] = [];
  #positions = new Float32Array(0);
  #looks = new Int32Array(0);
  #uvs = new Float32Array(0);
  #indices = new Int32Array(0);
  #runCount = 0;
  #indexCount = 0;
  #hasDark = false;
  #hasNewLooks = false;

  constructor(host: GlHost, spacedPages: SpacedPages) {
    const { gl } = (this.#host = host);
    const { FLOAT, UNSIGNED_BYTE } = gl;
    this.#spacedPages = spacedPages;
    this.#arrays = vertexArraysOf(gl);
    this.#arrays.bindVertexArray((this.#vertexArray = this.#arrays.createVertexArray()));
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#positionBuffer = gl.createBuffer()));
    describeAttributes(gl, 0, [[2, FLOAT]]);
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#lookBuffer = gl.createBuffer()));
    describeAttributes(gl, 1, [
      [4, FLOAT],
      [4, UNSIGNED_BYTE],
      [4, UNSIGNED_BYTE],
    ]);
    this.#arrays.bindVertexArray(null);
  }

  /** `color` is `0xAABBGGRR`, and multiplies the drawing's own. */
  add(drawing: Drawing, matrix: Matrix, color: number): void {
    const { a, b, tx, ty } = matrix;
    const c = matrix.c * drawing.ySign;
    const d = matrix.d * drawing.ySign;
    let call = this.#calls.at(-1);
    let page: AtlasPage | undefined;
    let texture: Texture | undefined;
    for (const run of drawing.runs()) {
      if (run.image.region.page !== page) texture = drawing.textureOf((page = run.image.region.page));
      if (!texture) continue;
      const { blend, image } = run;
      const overreaching = image.beyond && image;
      if (
        call?.texture !== texture ||
        call.page !== page ||
        call.blend !== blend ||
        call.overreaching !== overreaching
      ) {
        const spaced = image.beyond === 'page' ? undefined : this.#spacedPages.get(page, texture);
        this.#calls.push((call = { page, texture, spaced, blend, overreaching, start: this.#indexCount }));
      }
      let to = this.vertexCount * 2;
      this.#addLook(
        run,
        call.spaced,
        multiplyPacked(run.light, color),
        run.dark && multiplyPacked(run.dark, color),
      );

      const { positions: own, offset } = run;
      const positions = this.#positions;
      for (let from = offset, end = offset + run.vertexCount * 2; from < end; from += 2, to += 2) {
        const x = own[from] as number;
        const y = own[from + 1] as number;
        positions[to] = a * x + c * y + tx;
        positions[to + 1] = b * x + d * y + ty;
      }
    }
  }

  /** Draws what was added, and empties itself. */
  draw(projection: Float32Array): void {
    const { gl } = this.#host;
    const { ARRAY_BUFFER, STREAM_DRAW } = gl;
    const calls = this.#calls.splice(0);
    const indexCount = this.#indexCount;
    for (const { spaced, texture } of calls) if (spaced) this.#spacedPages.update(spaced, texture);
    const hasDark = this.#hasDark;
    this.#arrays.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(ARRAY_BUFFER, this.#positionBuffer);
    gl.bufferData(ARRAY_BUFFER, this.#positions.subarray(0, this.vertexCount * 2), STREAM_DRAW);
    if (this.#hasNewLooks) {
      gl.bindBuffer(ARRAY_BUFFER, this.#lookBuffer);
      gl.bufferData(ARRAY_BUFFER, this.#looks.subarray(0, this.vertexCount * LOOK_WORDS), STREAM_DRAW);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.#indices.subarray(0, indexCount), STREAM_DRAW);
      this.#written.length = this.#runCount;
    }
    this.vertexCount = this.#indexCount = this.#runCount = 0;
    this.#hasDark = this.#hasNewLooks = false;

    calls.forEach(({ page, texture, spaced, blend, overreaching, start }, at) => {
      const count = (calls[at + 1]?.start ?? indexCount) - start;
      const beyond = overreaching?.beyond ?? 'nothing';
      const uniforms = cached(this.#programs, beyond + String(hasDark), () => compile(gl, hasDark, beyond));
      if (!at || overreaching !== calls[at - 1]?.overreaching) {
        gl.useProgram(uniforms.program);
        gl.uniformMatrix3fv(uniforms.projection, false, projection);
      }
      this.#host.bindTexture(texture, 0);
      const returnUnit = borrowUnit(gl, 1, spaced?.texture ?? null);
      if (overreaching) {
        const { x, y, width, height } = packedArea(overreaching.region);
        const [u, v] = [1 / page.width, 1 / page.height];
        gl.uniform4f(uniforms.shown, x * u, y * v, (x + width) * u, (y + height) * v);
      }
      setRepeat(gl, texture, page.repeat);
      gl.uniform2f(uniforms.size, spaced?.width ?? 0, spaced?.height ?? 0);
      drawBlended(gl, uniforms.blend, blend, () =>
        gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, start * 4),
      );
      returnUnit();
    });
    this.#arrays.bindVertexArray(null);
  }

  /** Takes the room for a run, and writes all but its positions there, unless the last batch left just that. */
  #addLook(run: Run, spaced: SpacedPage | undefined, light: number, dark: number): void {
    const firstVertex = this.vertexCount;
    const firstIndex = this.#indexCount;
    this.vertexCount += run.vertexCount;
    this.#indexCount += run.indexCount;
    if (dark) this.#hasDark = true;
    const written = (this.#written[this.#runCount++] ??= new Written());
    const isInPlace = written.firstVertex === firstVertex && written.firstIndex === firstIndex;
    const isSameImage = written.uvs === run.uvs && written.spaced === spaced;
    if (isInPlace && isSameImage && written.light === light && written.dark === dark) return;

    written.uvs = run.shape === 'cut' ? undefined : run.uvs;
    written.spaced = spaced;
    written.firstVertex = firstVertex;
    written.firstIndex = firstIndex;
    written.light = light;
    written.dark = dark;
    this.#hasNewLooks = true;
    this.#write(run, written);
  }

  #write({ image, uvs: ownUvs, vertexCount, indices: own, indexCount }: Run, written: Written): void {
    const { firstVertex, firstIndex, light, dark } = written;
    if (this.vertexCount * 2 > this.#positions.length) {
      this.#positions = grown(this.#positions, this.vertexCount * 2);
      this.#looks = grown(this.#looks, this.vertexCount * LOOK_WORDS);
      this.#uvs = new Float32Array(this.#looks.buffer);
    }
    if (this.#indexCount > this.#indices.length) this.#indices = grown(this.#indices, this.#indexCount);

    const [scaleU, scaleV, shiftU, shiftV] = written.spaced?.spacingOf(image) ?? NO_SPACING;
    const looks = this.#looks;
    const uvs = this.#uvs;
    for (let from = 0, at = firstVertex * LOOK_WORDS; from < vertexCount * 2; from += 2, at += LOOK_WORDS) {
      uvs[at + 2] = (uvs[at] = ownUvs[from] as number) * scaleU + shiftU;
      uvs[at + 3] = (uvs[at + 1] = ownUvs[from + 1] as number) * scaleV + shiftV;
      looks[at + 4] = light;
      looks[at + 5] = dark;
    }
    const indices = this.#indices;
    for (let at = 0; at < indexCount; at++) indices[firstIndex + at] = firstVertex + (own[at] as number);
  }
}
