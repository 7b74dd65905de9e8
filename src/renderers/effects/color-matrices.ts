import type { Color } from '../../shared/color.js';

// The numbers are those of the W3C's Filter Effects. A mix is three rows of three: red, green and blue.
type Mix = readonly number[];

const SAME: Mix = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const GRAY: Mix = [0.213, 0.715, 0.072, 0.213, 0.715, 0.072, 0.213, 0.715, 0.072];
const SEPIA: Mix = [0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131];
const QUARTER_TURN: Mix = [-0.213, -0.715, 0.928, 0.143, 0.14, -0.283, -0.787, 0.715, 0.072];

const plus = (base: Mix, other: Mix, share: number): Mix =>
  base.map((value, at) => value + (other[at] as number) * share);
const towards = (from: Mix, to: Mix, share: number) => plus(from, plus(to, from, -1), share);
const scaled = (factor: number) => SAME.map((value) => value * factor);

/** Applies to straight colour: `clamp(weights * color + offsets)`. The weights are in GLSL's order, by column. */
export interface ColorMatrix {
  weights: number[];
  offsets: number[];
}

function matrix(mix: Mix, offset = 0, alpha = 1): ColorMatrix {
  const columns = [0, 1, 2].flatMap((column) => [...[0, 3, 6].map((row) => mix[row + column] as number), 0]);
  return { weights: [...columns, 0, 0, 0, alpha], offsets: [offset, offset, offset, 0] };
}

export const UNCHANGED = matrix(SAME);

const MATRICES: Record<string, ((amount: number) => ColorMatrix) | undefined> = {
  brightness: (amount) => matrix(scaled(amount)),
  contrast: (amount) => matrix(scaled(amount), (1 - amount) / 2),
  invert: (amount) => matrix(scaled(1 - 2 * amount), amount),
  opacity: (amount) => matrix(SAME, 0, amount),
  grayscale: (amount) => matrix(towards(SAME, GRAY, amount)),
  saturate: (amount) => matrix(towards(GRAY, SAME, amount)),
  sepia: (amount) => matrix(towards(SAME, SEPIA, amount)),
  'hue-rotate'(degrees) {
    const angle = (degrees * Math.PI) / 180;
    return matrix(plus(towards(GRAY, SAME, Math.cos(angle)), QUARTER_TURN, Math.sin(angle)));
  },
};

/** The matrix of a CSS filter function. A drop shadow's turns each texel to the shadow's colour. */
export function colorMatrixOf(name: string, amount: number, shadow?: Color): ColorMatrix {
  if (!shadow) return MATRICES[name]?.(amount) ?? UNCHANGED;
  const offsets = [16, 8, 0].map((shift) => ((shadow.rgb >> shift) & 255) / 255);
  return { ...matrix(scaled(0), 0, shadow.alpha), offsets: [...offsets, 0] };
}
