import type { Matrix } from '../../ports/index.js';
import { cssOf, parseColor, type Color } from '../../shared/color.js';
import { colorMatrixOf, type ColorMatrix } from './color-matrices.js';

/** One function of a CSS filter. The `amount` of a blur or a shadow is its standard deviation. */
export interface FilterStep {
  readonly name: string;
  readonly amount: number;
  readonly matrix: ColorMatrix;
  readonly shadow?: { readonly x: number; readonly y: number; readonly color: Color };
}

/** A wider blur would need textures that no GPU has, and looks no different. */
const MOST_BLUR_PIXELS = 200;
/** A function, whose arguments may hold a colour's brackets. */
const FUNCTION = /([\w-]+)\(((?:[^()]|\([^()]*\))*)\)/g;
const SHADOW = /^(.*) (\S+)px (\S+)px (\S+)px$/;

/** The browser turns every unit, `calc()` and default into plain numbers, for an element that is in the page. */
function computed(filter: string): string {
  const probe = document.head.appendChild(document.createElement('template'));
  probe.style.filter = filter;
  const text = getComputedStyle(probe).filter;
  probe.remove();
  return text;
}

export function parseFilter(filter: string): FilterStep[] {
  return Array.from((filter && computed(filter)).matchAll(FUNCTION), ([, name = '', value = '']) => {
    const [, css, x, y, amount = value] = SHADOW.exec(value) ?? [];
    const color = parseColor(css);
    const shadow = color && { x: Number(x), y: Number(y), color };
    return {
      name,
      amount: parseFloat(amount),
      shadow,
      matrix: colorMatrixOf(name, parseFloat(amount), color),
    };
  });
}

export const isBlurring = ({ name, shadow }: FilterStep) => name === 'blur' || shadow !== undefined;

/** Takes lengths from a node's units to pixels. */
export function inPixels(steps: readonly FilterStep[], { a, b, c, d }: Matrix): FilterStep[] {
  const scale = Math.sqrt(Math.abs(a * d - b * c));
  return steps.map((step) => {
    if (!isBlurring(step)) return step;
    const { amount, shadow } = step;
    return {
      ...step,
      amount: Math.min(amount * scale, MOST_BLUR_PIXELS),
      shadow: shadow && { ...shadow, x: a * shadow.x + c * shadow.y, y: b * shadow.x + d * shadow.y },
    };
  });
}

export function cssOfSteps(steps: readonly FilterStep[]): string {
  const functions = steps.map(({ name, amount, shadow }) => {
    if (shadow) return `${name}(${cssOf(shadow.color)} ${shadow.x}px ${shadow.y}px ${amount}px)`;
    return `${name}(${amount}${{ blur: 'px', 'hue-rotate': 'deg' }[name] ?? ''})`;
  });
  return functions.join(' ') || 'none';
}
