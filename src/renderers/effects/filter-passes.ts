import type { BlendMode } from '../../ports/index.js';
import type { Gl } from '../webgl/program.js';
import { drawBlended } from '../webgl/shading.js';
import { colorMatrixOf } from './color-matrices.js';
import { isBlurring, type FilterStep } from './css-filter.js';

/** A filter of any Pixi major. `clear` is 1 or 0, which each of them reads. */
export interface PixiFilter<Target> {
  apply(system: never, from: Target, to: Target, clear: never): void;
}

export interface CopyUniforms {
  /** As a share of the texture. */
  uShift: number[];
  /** Premultiplied. */
  uShadow: number[];
  uMode: number;
}

/** The filters of one Pixi that every look is made of. Each is set just before it draws, so all nodes share them. */
export interface FilterKit<Target> {
  /** Across and down: one pass of `BLUR_TAPS` taps, `blur` pixels apart. */
  readonly blurs: readonly (PixiFilter<Target> & { blur: number })[];
  readonly colorMatrix: PixiFilter<Target> & { matrix: ArrayLike<number> };
  /** Runs `copyShader`. */
  readonly copy: PixiFilter<Target>;
  readonly copyUniforms: CopyUniforms;
  sizeOf(target: Target): { width: number; height: number };
}

/** A renderer's filter system, while it applies a filter. */
export interface FilterRun<Target> {
  readonly system: object;
  borrow(): Target;
  release(target: Target): void;
}

export const BLUR_TAPS = 15;
/** The standard deviation of Pixi's kernel of that many taps, in taps. */
const KERNEL_DEVIATION = 2.02;
/** Taps that are further apart than this show as bands, until a finer pass fills the gaps. */
const SMOOTH_SPACING = 1.5;
const MOST_PADDING = 1000;

const MODES = { normal: 0, add: 1, screen: 1, multiply: 2, shadow: 3 };

/** Copies a texture: as it is, as its own shadow, or with the least alpha for a blend mode, as a skeleton's slots have. */
export const copyShader = (sampler: string) => /* glsl */ `
varying vec2 vTextureCoord;
uniform sampler2D ${sampler};
uniform vec2 uShift;
uniform vec4 uShadow;
uniform float uMode;
void main() {
  vec4 color = texture2D(${sampler}, vTextureCoord - uShift);
  color.rgb = min(color.rgb, color.a);
  if (uMode == 1.0) color.a = max(color.r, max(color.g, color.b));
  if (uMode == 2.0) color -= min(color.r, min(color.g, color.b));
  if (uMode == 3.0) color = uShadow * color.a;
  gl_FragColor = color;
}`;

/** How far some steps draw beyond what they are given, in pixels. */
export function paddingOf(steps: readonly FilterStep[]): number {
  const reach = ({ amount, shadow }: FilterStep) =>
    3 * amount + (shadow ? Math.max(Math.abs(shadow.x), Math.abs(shadow.y)) : 0);
  return Math.ceil(
    Math.min(
      steps.filter(isBlurring).reduce((sum, step) => sum + reach(step), 2),
      MOST_PADDING,
    ),
  );
}

/** The spacing of the taps in each pass, so that together they have a standard deviation. */
function spacingsFor(deviation: number): number[] {
  const shares = [1];
  while ((deviation / KERNEL_DEVIATION) * (shares.at(-1) as number) > SMOOTH_SPACING)
    shares.push(4 ** -shares.length);
  return shares.map((share) => (share * deviation) / KERNEL_DEVIATION / Math.hypot(...shares));
}

/** Draws one texture to another, which it clears first. */
type Pass<Target> = (from: Target, to: Target) => void;

/** Draws the functions of a CSS filter and a blend mode with Pixi's filters. */
export class FilterPasses<Target> {
  readonly #kit: FilterKit<Target>;
  readonly #run: FilterRun<Target>;

  constructor(kit: FilterKit<Target>, run: FilterRun<Target>) {
    this.#kit = kit;
    this.#run = run;
  }

  filter(steps: readonly FilterStep[], from: Target, to: Target): void {
    this.#chain(
      steps.flatMap((step) => this.#passesOf(step)),
      from,
      to,
    );
  }

  /** The renderer must have its normal blend mode set, and is left with that. */
  blend(gl: Gl, blend: BlendMode, from: Target, to: Target): void {
    drawBlended(gl, null, blend, () => this.#copy({ uMode: MODES[blend] }, from, to, 0));
  }

  #passesOf(step: FilterStep): Pass<Target>[] {
    const { colorMatrix } = this.#kit;
    const { amount, shadow } = step;
    if (!shadow) {
      if (isBlurring(step)) return this.#blurs(amount);
      return [
        (from, to) => this.#apply(Object.assign(colorMatrix, { matrix: colorMatrixOf(step) }), from, to, 1),
      ];
    }
    const { rgb, alpha } = shadow.color;
    const uShadow = [...[16, 8, 0].map((shift) => (((rgb >> shift) & 255) / 255) * alpha), alpha];
    const cast: Pass<Target> = (from, to) => {
      const { width, height } = this.#kit.sizeOf(from);
      this.#copy(
        { uMode: MODES.shadow, uShadow, uShift: [shadow.x / width, shadow.y / height] },
        from,
        to,
        1,
      );
    };
    return [
      (from, to) => {
        this.#chain([cast, ...this.#blurs(amount)], from, to);
        this.#copy({}, from, to, 0);
      },
    ];
  }

  #blurs(deviation: number): Pass<Target>[] {
    return (deviation ? spacingsFor(deviation) : []).flatMap((blur) =>
      this.#kit.blurs.map(
        (filter): Pass<Target> =>
          (from, to) =>
            this.#apply(Object.assign(filter, { blur }), from, to, 1),
      ),
    );
  }

  /** Leaves `from` as it was. */
  #chain(passes: readonly Pass<Target>[], from: Target, to: Target): void {
    if (!passes.length) return this.#copy({}, from, to, 1);
    const spare = this.#run.borrow();
    // The two targets take turns, and the last turn is that of `to`.
    passes.reduce((source, pass, index) => {
      const target = (passes.length - index) % 2 ? to : spare;
      pass(source, target);
      return target;
    }, from);
    this.#run.release(spare);
  }

  #copy(uniforms: Partial<CopyUniforms>, from: Target, to: Target, clear: 0 | 1): void {
    Object.assign(this.#kit.copyUniforms, { uShift: [0, 0], uShadow: [0, 0, 0, 0], uMode: 0 }, uniforms);
    this.#apply(this.#kit.copy, from, to, clear);
  }

  #apply(filter: PixiFilter<Target>, from: Target, to: Target, clear: 0 | 1): void {
    filter.apply(this.#run.system as never, from, to, clear as never);
  }
}
