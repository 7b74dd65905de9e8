import type { AtlasPage, BlendMode, Rect, RunImage, Texture } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { packedArea } from '../../shared/regions.js';
import type { GlLender } from './gl-lender.js';
import { createProgram, isWebGl2, type Gl } from './program.js';
import { borrowUnit, setRepeat } from './texture-units.js';
import { drawBlended } from './shading.js';
import type { SpacedPage } from './spaced-pages.js';

/** One of the pages that a draw call reads. It takes two texture units: its own, and the next for its spaced copy. */
export interface BoundPage {
  readonly page: AtlasPage;
  readonly texture: Texture;
  readonly spaced: SpacedPage | undefined;
  /** Set for an image that reaches beyond its region, which binds its page for itself. */
  readonly overreaching?: RunImage;
}

/** A mask that the fragment shader applies. Unlike a stencil, it costs no draw call of its own. */
export interface ShaderMask {
  /** Declares `bool isMasked()`. */
  readonly glsl: string;
  setUniforms(gl: Gl, find: UniformFinder, projection: Float32Array): void;
}

export type UniformFinder = (name: string) => WebGLUniformLocation | null;

/** What one draw call shows. */
export interface DrawState {
  readonly pages: readonly BoundPage[];
  readonly blend: BlendMode;
  readonly mask: ShaderMask | undefined;
}

/** Software WebGL pays for every value that a triangle carries, so a program has only the features that it needs. */
interface Features {
  pageCount: number;
  hasDark: boolean;
  hasOverreach: boolean;
  mask: ShaderMask | undefined;
}

interface PageProgram extends Features {
  readonly program: WebGLProgram;
  readonly find: UniformFinder;
}

const vertexPrelude = ({ pageCount, hasDark }: Features) => /* glsl */ `
uniform mat3 uProjection;
in vec4 aUvs;
out vec4 vUvs;
out vec4 vLight;
${hasDark ? 'out' : ''} vec3 vDark;
${pageCount > 1 ? 'out' : ''} float vPage;
void emit(vec2 position, vec4 light, vec3 dark, float page) {
  gl_Position = vec4((uProjection * vec3(position, 1.0)).xy, 0.0, 1.0);
  vUvs = aUvs;
  vLight = vec4(light.rgb * light.a, light.a);
  vDark = dark * light.a;
  vPage = page;
}`;

/**
 * `pageTexel` reads the page, or what is drawn small from the spaced copy. `copy.xy` is the copy's size, or 0 if there
 * is none. `copy.z` is 1 for a copy at a quarter of the size, where four taps of the page stand in for the half.
 * Outside `region`, the page's own texel is multiplied by `copy.w`.
 *
 * A canvas is laid over its page by alpha alone. So in the other blend modes a fragment gets the least alpha that its
 * colour allows: a neutral texel gets none, and leaves the page as it is.
 */
function fragmentOf(gl: Gl, { pageCount, hasDark, hasOverreach, mask }: Features): string {
  const texel = Array.from(
    { length: pageCount },
    (_, at) => `pageTexel(uPages[${at * 2}], uPages[${at * 2 + 1}], uCopies[${at}], uRegions[${at}], dx, dy)`,
  ).reduceRight((others, own, at) => `vPage < ${at}.5 ? ${own} : ${others}`);
  const [sharp, smooth] = isWebGl2(gl)
    ? ['textureLod(page, uv, 0.0)', 'textureLod(spaced, vUvs.zw, max(level, 0.0))']
    : ['texture(page, uv, -16.0)', 'texture(spaced, vUvs.zw)'];
  return /* glsl */ `
uniform sampler2D uPages[${pageCount * 2}];
uniform vec4 uCopies[${pageCount}];
uniform vec4 uRegions[${pageCount}];
uniform int uBlend;
in vec4 vUvs;
in vec4 vLight;
${hasDark ? 'in vec3 vDark' : 'const vec3 vDark = vec3(0.0)'};
${pageCount > 1 ? 'in float vPage;' : ''}
vec4 tap(sampler2D page, vec2 uv) {
  return ${sharp};
}
vec4 pageTexel(sampler2D page, sampler2D spaced, vec4 copy, vec4 region, vec4 dx, vec4 dy) {
  vec2 uv = vUvs.xy;
  ${hasOverreach ? 'if (clamp(uv, region.xy, region.zw) != uv) return texture(page, uv) * copy.w;' : ''}
  float level = log2(max(max(length(dx.zw * copy.xy), length(dy.zw * copy.xy)), 0.25));
  float share = clamp(level + 1.0, 0.0, 1.0);
  vec4 texel = vec4(0.0);
  if (share < 1.0) {
    float spread = copy.z * min(level + 2.0, 1.0) / 4.0;
    vec2 a = (dx.xy + dy.xy) * spread;
    vec2 b = (dx.xy - dy.xy) * spread;
    texel = tap(page, uv + a);
    if (spread > 0.0) texel = (texel + tap(page, uv - a) + tap(page, uv + b) + tap(page, uv - b)) / 4.0;
  }
  ${isWebGl2(gl) ? 'if (share > 0.0)' : ''} texel = mix(texel, ${smooth}, share);
  return texel;
}
${mask?.glsl ?? ''}
void main() {
  vec4 dx = dFdx(vUvs);
  vec4 dy = dFdy(vUvs);
  vec4 texel = ${texel};
  vec4 color = vec4((texel.a - texel.rgb) * vDark + texel.rgb * vLight.rgb, texel.a * vLight.a);
  if (uBlend == 1) color.a = max(color.r, max(color.g, color.b));
  if (uBlend == 2) color -= min(color.r, min(color.g, color.b));
  fragColor = ${mask ? 'isMasked() ? vec4(0.0) : ' : ''}color;
}`;
}

const EVERYWHERE: Rect = { x: -1e9, y: -1e9, width: 2e9, height: 2e9 };
const NOWHERE: Rect = { x: -1e9, y: -1e9, width: 0, height: 0 };

/** With no copy, an image that shows the rest of its page is read from the page throughout, with the page's mipmaps. */
function regionOf({ spaced, overreaching }: BoundPage): Rect {
  if (!overreaching) return EVERYWHERE;
  return overreaching.beyond === 'page' && !spaced ? NOWHERE : packedArea(overreaching.region);
}

/** The programs that one vertex shader makes with the fragment shader for pages. Its `main` must call `emit`. */
export class PagePrograms {
  readonly #lender: GlLender;
  readonly #vertex: string;
  readonly #attributes: readonly string[];
  readonly #programs = new Map<number, PageProgram>();

  constructor(lender: GlLender, vertex: string, attributes: readonly string[]) {
    this.#lender = lender;
    this.#vertex = vertex;
    this.#attributes = attributes;
  }

  /** Compiles the program for a draw call, unless that has been done. */
  programFor({ pages, mask }: DrawState, hasDark: boolean): PageProgram {
    const pageCount = pages.length;
    const hasOverreach = pages.some(({ overreaching }) => overreaching);
    const key = pageCount * 8 + (mask ? 4 : 0) + Number(hasDark) * 2 + Number(hasOverreach);
    return cached(this.#programs, key, () => this.#compile({ pageCount, hasDark, hasOverreach, mask }));
  }

  /** Binds some pages and a program for them, and runs `draw`, which is given a way to find its own uniforms. */
  draw(
    state: DrawState,
    hasDark: boolean,
    projection: Float32Array,
    draw: (find: UniformFinder) => void,
  ): void {
    const { gl } = this.#lender;
    const { pages, blend, mask } = state;
    const { program, find, hasOverreach } = this.programFor(state, hasDark);
    gl.useProgram(program);
    gl.uniformMatrix3fv(find('uProjection'), false, projection);
    mask?.setUniforms(gl, find, projection);

    pages.forEach((bound, at) => {
      const { page, texture, spaced, overreaching } = bound;
      this.#lender.bindTexture(texture, at * 2);
      setRepeat(gl, at * 2, texture, page.repeat);
      const { width = 0, height = 0, isCoarse = false } = spaced ?? {};
      gl.uniform4f(
        find(at ? `uCopies[${at}]` : 'uCopies'),
        width,
        height,
        Number(isCoarse),
        Number(overreaching?.beyond === 'page'),
      );
      if (!hasOverreach) return;
      const region = regionOf(bound);
      const [u, v] = [region.x / page.width, region.y / page.height];
      gl.uniform4f(
        find(`uRegions[${at}]`),
        u,
        v,
        u + region.width / page.width,
        v + region.height / page.height,
      );
    });
    const borrowed = pages.map(({ spaced }, at) => borrowUnit(gl, at * 2 + 1, spaced?.texture ?? null));
    drawBlended(gl, find('uBlend'), blend, () => draw(find));
    for (const restoreUnit of borrowed) restoreUnit();
  }

  #compile(features: Features): PageProgram {
    const { gl } = this.#lender;
    const program = createProgram(
      gl,
      vertexPrelude(features) + this.#vertex,
      fragmentOf(gl, features),
      this.#attributes,
    );
    const locations = new Map<string, WebGLUniformLocation | null>();
    const find = (name: string) => cached(locations, name, () => gl.getUniformLocation(program, name));
    gl.useProgram(program);
    gl.uniform1iv(find('uPages'), [...Array(features.pageCount * 2).keys()]);
    return { ...features, program, find };
  }
}
