import type { AtlasPage, BlendMode, Drawing, Matrix, Run, Texture } from '../../ports/index.js';
import { multiplyPacked } from '../../shared/color.js';
import type { GlLender } from './gl-lender.js';
import { PagePrograms, type BoundPage, type DrawState, type ShaderMask } from './page-programs.js';
import { describeAttributes, vertexArraysOf } from './program.js';
import type { SpacedPage, SpacedPages, Spacing } from './spaced-pages.js';

/** The dark colour has no alpha, so that byte holds the index of the vertex's page within its draw call. */
const VERTEX = /* glsl */ `
in vec2 aPosition;
in vec4 aLight;
in vec4 aDark;
void main() {
  emit(aPosition, aLight, aDark.rgb, aDark.a * 255.0);
}`;

/** The 32-bit words that a vertex has besides its position: u and v on the page and on its copy, and two colours. */
const LOOK_WORDS = 6;
const NO_SPACING: Spacing = [0, 0, 0, 0];
/** Each takes two texture units, of the eight that every WebGL has. */
const PAGES_PER_CALL = 4;

interface CallPage extends BoundPage {
  readonly index: number;
  readonly blend: BlendMode;
}

/** The indices from `start` on, up to the next call's, show a few pages in one blend mode. */
interface DrawCall extends DrawState {
  pages: CallPage[];
  start: number;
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
 * Gathers the runs of any number of skeletons, to draw them together. A batch mostly has the same images in the same
 * order as the last one, and then only positions are written and uploaded.
 */
export class TriangleBatch {
  vertexCount = 0;

  readonly #lender: GlLender;
  readonly #spacedPages: SpacedPages;
  readonly #programs: PagePrograms;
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

  constructor(lender: GlLender, spacedPages: SpacedPages) {
    const { gl } = (this.#lender = lender);
    const { FLOAT, UNSIGNED_BYTE } = gl;
    this.#spacedPages = spacedPages;
    this.#programs = new PagePrograms(lender, VERTEX, ['aPosition', 'aUvs', 'aLight', 'aDark']);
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
  add(drawing: Drawing, matrix: Matrix, color: number, mask: ShaderMask | undefined): void {
    const { a, b, tx, ty } = matrix;
    const c = matrix.c * drawing.ySign;
    const d = matrix.d * drawing.ySign;
    let bound: CallPage | undefined;
    let page: AtlasPage | undefined;
    let texture: Texture | undefined;
    const runs = drawing.runs();
    this.#makeRoom(runs);
    const positions = this.#positions;
    for (const run of runs) {
      const { image } = run;
      if (image.region.page !== page) texture = drawing.textureOf((page = image.region.page));
      if (!texture) continue;
      if (bound?.page !== page || bound.blend !== run.blend || bound.overreaching !== (image.beyond && image))
        bound = this.#bind(run, texture, mask, !bound);
      const dark = run.dark && multiplyPacked(run.dark, color);
      if (dark) this.#hasDark = true;
      let to = this.vertexCount * 2;
      this.#addLook(run, bound.spaced, multiplyPacked(run.light, color), dark | (bound.index << 24));

      const { positions: own, offset } = run;
      for (let from = offset, end = offset + run.vertexCount * 2; from < end; from += 2, to += 2) {
        const x = own[from] as number;
        const y = own[from + 1] as number;
        positions[to] = a * x + c * y + tx;
        positions[to + 1] = b * x + d * y + ty;
      }
    }
  }

  /** Draws what was added, and empties the batch. */
  draw(projection: Float32Array): void {
    const { gl } = this.#lender;
    const { ARRAY_BUFFER, STREAM_DRAW } = gl;
    const calls = this.#calls.splice(0);
    const indexCount = this.#indexCount;
    const hasDark = this.#hasDark;
    // Compiling waits for all that the GPU has been given, so it goes before a new page is uploaded and copied.
    if (this.#hasNewLooks) for (const call of calls) this.#programs.programFor(call, hasDark);
    for (const { pages } of calls) this.#spacedPages.update(pages);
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

    calls.forEach((call, at) => {
      const count = (calls[at + 1]?.start ?? indexCount) - call.start;
      this.#programs.draw(call, hasDark, projection, () =>
        gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, call.start * 4),
      );
    });
    this.#arrays.bindVertexArray(null);
  }

  /** A pass of its own, in which the processor also overlaps its waits for the runs' memory. */
  #makeRoom(runs: readonly Run[]): void {
    let { vertexCount } = this;
    let indexCount = this.#indexCount;
    for (const run of runs) {
      vertexCount += run.vertexCount;
      indexCount += run.indexCount;
    }
    if (vertexCount * 2 > this.#positions.length) {
      this.#positions = grown(this.#positions, vertexCount * 2);
      this.#looks = grown(this.#looks, vertexCount * LOOK_WORDS);
      this.#uvs = new Float32Array(this.#looks.buffer);
    }
    if (indexCount > this.#indices.length) this.#indices = grown(this.#indices, indexCount);
  }

  /** Finds a run's page among those of the last draw call, or adds the page, with a new call if need be. */
  #bind(
    { image, blend }: Run,
    texture: Texture,
    mask: ShaderMask | undefined,
    isFirstRun: boolean,
  ): CallPage {
    const { page } = image.region;
    const overreaching = image.beyond && image;
    let call = this.#calls.at(-1);
    if (call?.blend !== blend || call.mask !== mask) call = undefined;
    for (const bound of call?.pages ?? []) {
      if (bound.texture === texture && bound.page === page && bound.overreaching === overreaching)
        return bound;
    }
    // Each page makes the shader slower, which another export's own pages do not repay. A sprite has no regions.
    const isAnotherExport = isFirstRun && page.regions.length > 0;
    if (!call || isAnotherExport || call.pages.length === PAGES_PER_CALL)
      this.#calls.push((call = { pages: [], blend, mask, start: this.#indexCount }));
    const spaced = overreaching && page.repeat ? undefined : this.#spacedPages.get(page, texture);
    const bound = { page, texture, spaced, overreaching, blend, index: call.pages.length };
    call.pages.push(bound);
    return bound;
  }

  /** Reserves a run's vertices and writes all but their positions, unless the last batch left the same values there. */
  #addLook(run: Run, spaced: SpacedPage | undefined, light: number, dark: number): void {
    const firstVertex = this.vertexCount;
    const firstIndex = this.#indexCount;
    this.vertexCount += run.vertexCount;
    this.#indexCount += run.indexCount;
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
