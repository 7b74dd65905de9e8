// An atlas packs its regions so tightly that its own mipmaps would mix them. So each page gets a smaller copy, made on
// the GPU, in which the regions lie apart. What is drawn small is read from that copy and its mipmaps.
import type { AtlasPage, RunImage, Size, Texture } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import type { GlLender } from './gl-lender.js';
import { createProgram, describeAttributes, isWebGl2, vertexArraysOf, type Gl } from './program.js';
import { editTexture } from './texture-units.js';
import { GRID, placeOf, SpacedLayout, type Cell } from './spaced-layout.js';

const VERTEX = /* glsl */ `
in vec4 aUvs;
out vec2 vUv;
void main() {
  gl_Position = vec4(aUvs.zw * 2.0 - 1.0, 0.0, 1.0);
  vUv = aUvs.xy;
}`;

const FRAGMENT = /* glsl */ `
uniform sampler2D uPage;
uniform float uSpread;
in vec2 vUv;
vec4 tap(vec2 offset) {
  return texture(uPage, vUv + offset * uSpread, -16.0);
}
void main() {
  vec2 dx = dFdx(vUv);
  vec2 dy = dFdy(vUv);
  fragColor = (tap(dx + dy) + tap(dx - dy) + tap(dy - dx) + tap(-dx - dy)) / 4.0;
}`;

/** The copy of a page of this many pixels is at a quarter of the size and not half, which would take megabytes more. */
const LARGE_PAGE_PIXELS = 2048 * 2048;

/** What turns a region's place on its page into its place on the copy: `u * scaleU + shiftU`, and so for v. */
export type Spacing = readonly [scaleU: number, scaleV: number, shiftU: number, shiftV: number];

export class SpacedPage implements Size {
  readonly texture: WebGLTexture;
  readonly width: number;
  readonly height: number;
  /** Whether the copy is at a quarter of the size. */
  readonly isCoarse: boolean;
  /** Corners of triangles that have yet to be copied: u and v on the page, then on the copy. */
  readonly pending: number[] = [];
  readonly #layout: SpacedLayout;
  /** The copy's size in the layout's pixels. */
  readonly #span: Size;
  readonly #spacings = new WeakMap<RunImage, Spacing>();

  constructor(gl: Gl, layout: SpacedLayout) {
    // WebGL 1 has mipmaps only for sides that are powers of two.
    const round = (side: number) => (isWebGl2(gl) ? side : 2 ** Math.ceil(Math.log2(side)));
    const most = gl.getParameter(gl.MAX_TEXTURE_SIZE) as number;
    this.#layout = layout;
    this.#span = { width: round(layout.width), height: round(layout.height) };
    this.isCoarse = layout.page.width * layout.page.height >= LARGE_PAGE_PIXELS;
    const shrink = this.isCoarse ? 4 : 2;
    this.width = Math.min(this.#span.width / shrink, most);
    this.height = Math.min(this.#span.height / shrink, most);
    editTexture(gl, (this.texture = gl.createTexture()), () => {
      const { TEXTURE_2D, RGBA } = gl;
      gl.texImage2D(TEXTURE_2D, 0, RGBA, this.width, this.height, 0, RGBA, gl.UNSIGNED_BYTE, null);
      gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
      gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    });
    for (const cell of layout.cells) if (!cell.isShared) this.#addWhole(cell);
  }

  /** A region that shares its rectangle is copied only now, and only within the image's own triangles. */
  spacingOf(image: RunImage): Spacing {
    return cached(this.#spacings, image, () => {
      const cell = this.#layout.cellOf(image.region) as Cell;
      const spacing = this.#spacingOfCell(cell);
      // Triangles that reach past their region would be copied over other cells.
      if (cell.isShared && image.beyond) this.#addWhole(cell);
      for (const index of cell.isShared && !image.beyond ? image.indices : []) {
        const [u = 0, v = 0] = image.uvs.subarray(index * 2);
        this.pending.push(u, v, u * spacing[0] + spacing[2], v * spacing[1] + spacing[3]);
      }
      return spacing;
    });
  }

  #spacingOfCell({ x, y, area }: Cell): Spacing {
    const { page } = this.#layout;
    const { width, height } = this.#span;
    return [
      page.width / width,
      page.height / height,
      (x + GRID / 2 - area.x) / width,
      (y + GRID / 2 - area.y) / height,
    ];
  }

  /** Fills a cell in nine slices: the region, and around it its edge drawn out, so that tiles meet with no seam. */
  #addWhole(cell: Cell): void {
    const lines = (axis: 'x' | 'y', side: 'width' | 'height') => {
      const { area } = cell;
      const inset = Math.min(this.isCoarse ? 2 : 1, area[side] / 2);
      const [first, last] = [inset, area[side] - inset];
      const from = [first, first, last, last].map((at) => (area[axis] + at) / this.#layout.page[side]);
      const to = [0, GRID / 2 + first, GRID / 2 + last, cell[side]].map(
        (at) => (cell[axis] + at) / this.#span[side],
      );
      return { from, to };
    };
    const [across, down] = [lines('x', 'width'), lines('y', 'height')];
    for (let slice = 0; slice < 9; slice++) {
      for (const corner of [0, 1, 2, 1, 2, 3]) {
        const [column, row] = [(slice % 3) + (corner & 1), Math.floor(slice / 3) + (corner >> 1)];
        this.pending.push(
          ...([across.from[column], down.from[row], across.to[column], down.to[row]] as number[]),
        );
      }
    }
  }
}

/** The spaced copies in one context. */
export class SpacedPages {
  readonly #lender: GlLender;
  /** By texture, then by the places of the regions, since several exports may each have read one atlas. */
  readonly #pages = new Map<Texture, Map<string, SpacedPage>>();
  readonly #keys = new WeakMap<AtlasPage, string>();
  #copier: { program: WebGLProgram; vertexArray: WebGLVertexArrayObject; buffer: WebGLBuffer } | undefined;

  constructor(lender: GlLender) {
    this.#lender = lender;
  }

  /** `undefined` for a page that is drawn with no smoothing. */
  get(page: AtlasPage, texture: Texture): SpacedPage | undefined {
    if (page.filter?.[0] === 'Nearest' || !page.regions.length) return undefined;
    const { gl } = this.#lender;
    const byPlaces = cached(this.#pages, texture, () => {
      this.#lender.onceChanged(texture, () => {
        for (const spaced of this.#pages.get(texture)?.values() ?? []) gl.deleteTexture(spaced.texture);
        this.#pages.delete(texture);
      });
      return new Map();
    });
    const key = cached(this.#keys, page, () => page.regions.map(placeOf).join());
    return cached(byPlaces, key, () => new SpacedPage(gl, new SpacedLayout(page, texture.width)));
  }

  /** Copies the pending triangles of some pages. Changes the program and the vertex array, and restores all other state. */
  update(pages: readonly { spaced: SpacedPage | undefined; texture: Texture }[]): void {
    for (const { spaced, texture } of pages) if (spaced?.pending.length) this.#copy(spaced, texture);
  }

  #copy(spaced: SpacedPage, texture: Texture): void {
    const { gl } = this.#lender;
    const { FRAMEBUFFER, ARRAY_BUFFER } = gl;
    const { program, vertexArray, buffer } = (this.#copier ??= createCopier(gl));
    const corners = new Float32Array(spaced.pending.splice(0));
    const target = gl.getParameter(gl.FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const viewport = gl.getParameter(gl.VIEWPORT) as [number, number, number, number];
    const colorMask = gl.getParameter(gl.COLOR_WRITEMASK) as [boolean, boolean, boolean, boolean];
    const tests = [gl.BLEND, gl.SCISSOR_TEST, gl.STENCIL_TEST].filter((test) => gl.isEnabled(test));

    const framebuffer = gl.createFramebuffer();
    this.#lender.bindTexture(texture, 0);
    gl.bindFramebuffer(FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, spaced.texture, 0);
    gl.viewport(0, 0, spaced.width, spaced.height);
    gl.colorMask(true, true, true, true);
    for (const test of tests) gl.disable(test);
    gl.useProgram(program);
    gl.uniform1f(gl.getUniformLocation(program, 'uSpread'), spaced.isCoarse ? 0.25 : 0);
    vertexArraysOf(gl).bindVertexArray(vertexArray);
    gl.bindBuffer(ARRAY_BUFFER, buffer);
    gl.bufferData(ARRAY_BUFFER, corners, gl.STREAM_DRAW);
    gl.drawArrays(gl.TRIANGLES, 0, corners.length / 4);

    gl.bindFramebuffer(FRAMEBUFFER, target);
    gl.deleteFramebuffer(framebuffer);
    gl.viewport(...viewport);
    gl.colorMask(...colorMask);
    for (const test of tests) gl.enable(test);
    editTexture(gl, spaced.texture, () => gl.generateMipmap(gl.TEXTURE_2D));
  }
}

function createCopier(gl: Gl) {
  const arrays = vertexArraysOf(gl);
  const [vertexArray, buffer] = [arrays.createVertexArray(), gl.createBuffer()];
  arrays.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  describeAttributes(gl, 0, [[4, gl.FLOAT]]);
  return { program: createProgram(gl, VERTEX, FRAGMENT, ['aUvs']), vertexArray, buffer };
}
