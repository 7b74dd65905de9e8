import type { BlendMode, Look, Size } from '../../ports/index.js';
import type { Gl } from '../webgl/program.js';
import { drawBlended } from '../webgl/shading.js';
import { UNCHANGED, type ColorMatrix } from './color-matrices.js';
import { isBlurring, type FilterStep } from './css-filter.js';

export interface PassUniforms {
  /** As shares of the texture: the picture's shift, and then the distance between a blur's taps. */
  uShifts: number[];
  uWeights: ArrayLike<number>;
  uOffsets: number[];
  /** As the painter's `uBlend`. */
  uBlend: number;
}

/** One Pixi's filter system, while it applies a filter. `Target` is a render texture. */
export interface FilterContext<Target> {
  readonly gl: Gl;
  /** Those of `passShader`. They are set just before each pass, so all nodes share them. */
  readonly uniforms: PassUniforms;
  runShader(from: Target, to: Target, clears: boolean): void;
  sizeOf(target: Target): Size;
  borrow(): Target;
  release(target: Target): void;
}

const TAPS_EACH_WAY = 7;
/** The standard deviation of the blur's kernel, in taps. */
const KERNEL_DEVIATION = 2.02;
/** Taps that are further apart than this show as bands, until a finer pass fills the gaps. */
const SMOOTH_SPACING = 1.5;
const MOST_PADDING = 1000;
const BLENDS = { normal: 0, add: 1, screen: 1, multiply: 2 };

/** Shifts, blurs along one axis, recolours, and gives the least alpha for a blend mode, as a skeleton's slots have. */
export const passShader = (sampler: string) => /* glsl */ `
varying vec2 vTextureCoord;
uniform sampler2D ${sampler};
uniform vec4 uShifts;
uniform mat4 uWeights;
uniform vec4 uOffsets;
uniform float uBlend;
void main() {
  vec2 uv = vTextureCoord - uShifts.xy;
  vec4 color = texture2D(${sampler}, uv);
  if (uShifts.zw != vec2(0.0)) {
    float total = 1.0;
    for (float tap = 1.0; tap <= ${TAPS_EACH_WAY}.0; tap++) {
      float weight = exp(tap * tap * ${-0.5 / KERNEL_DEVIATION ** 2});
      color += weight * (texture2D(${sampler}, uv + tap * uShifts.zw) + texture2D(${sampler}, uv - tap * uShifts.zw));
      total += 2.0 * weight;
    }
    color /= total;
  }
  color = clamp(uWeights * vec4(color.rgb / max(color.a, 0.001), color.a) + uOffsets, 0.0, 1.0);
  color.rgb *= color.a;
  if (uBlend == 1.0) color.a = max(color.r, max(color.g, color.b));
  if (uBlend == 2.0) color -= min(color.r, min(color.g, color.b));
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

/** One run of the shader. Lengths are in pixels. With `shadow`, the input is drawn over what those passes make of it. */
interface Pass {
  matrix?: ColorMatrix;
  shift?: { x: number; y: number };
  blur?: { x: number; y: number };
  shadow?: Pass[];
}

function passesOf({ name, amount, matrix, shadow }: FilterStep): Pass[] {
  if (!shadow && name !== 'blur') return [{ matrix }];
  const blurs = (amount ? spacingsFor(amount) : []).flatMap((spacing) => [
    { blur: { x: spacing, y: 0 } },
    { blur: { x: 0, y: spacing } },
  ]);
  return shadow ? [{ shadow: [{ matrix, shift: shadow }, ...blurs] }] : blurs;
}

function drawPass<Target>(
  context: FilterContext<Target>,
  pass: Pass,
  from: Target,
  to: Target,
  blend?: BlendMode,
): void {
  const { matrix = UNCHANGED, shift, blur, shadow } = pass;
  if (shadow) drawPasses(context, shadow, from, to);
  const { uniforms } = context;
  const { width, height } = context.sizeOf(from);
  uniforms.uShifts = [
    (shift?.x ?? 0) / width,
    (shift?.y ?? 0) / height,
    (blur?.x ?? 0) / width,
    (blur?.y ?? 0) / height,
  ];
  uniforms.uWeights = matrix.weights;
  uniforms.uOffsets = matrix.offsets;
  uniforms.uBlend = BLENDS[blend ?? 'normal'];
  drawBlended(context.gl, null, blend ?? 'normal', () => context.runShader(from, to, !blend && !shadow));
}

/** Leaves `from` as it was. */
function drawPasses<Target>(
  context: FilterContext<Target>,
  passes: Pass[],
  from: Target,
  to: Target,
  blend?: BlendMode,
): void {
  let source = from;
  passes.forEach((pass, index) => {
    const isLast = index === passes.length - 1;
    const target = isLast ? to : context.borrow();
    drawPass(context, pass, source, target, isLast ? blend : undefined);
    if (source !== from) context.release(source);
    source = target;
  });
}

/**
 * Draws the functions of a CSS filter. With a `blend`, the result is mixed into `to`: the renderer must have its
 * normal blend mode set, and is left with that. With none, the result replaces what `to` holds.
 */
export function drawFilter<Target>(
  context: FilterContext<Target>,
  steps: readonly FilterStep[],
  from: Target,
  to: Target,
  blend?: BlendMode,
): void {
  const passes = steps.flatMap(passesOf);
  // A shadow and its picture are put together before they are blended.
  if (!passes.length || (blend && passes.at(-1)?.shadow)) passes.push({});
  drawPasses(context, passes, from, to, blend);
}

/** A look's Pixi filters, in order. Ours are made by `create`, and one does both jobs unless the user's come between. */
export function filterChain(
  { filters, blend }: Look,
  steps: readonly FilterStep[],
  create: (drawsSteps: boolean, blend?: BlendMode) => object,
): object[] {
  if (!steps.length && blend === 'normal') return [...filters];
  if (!filters.length) return [create(true, blend)];
  return [...(steps.length ? [create(true)] : []), ...filters, create(false, blend)];
}
