import type { FilterStep } from './css-filter.js';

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

function matrix(mix: Mix, offset = 0, alpha = 1): number[] {
  return [...[0, 3, 6].flatMap((row) => [...mix.slice(row, row + 3), 0, offset]), 0, 0, 0, alpha, 0];
}

const MATRICES: Record<string, ((amount: number) => number[]) | undefined> = {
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

/** What Pixi's `ColorMatrixFilter` takes. Its own presets are not those of CSS. */
export function colorMatrixOf({ name, amount }: FilterStep): number[] {
  return MATRICES[name]?.(amount) ?? matrix(SAME);
}
