import { createPen } from './create-pen.js';

export interface Color {
  /** `0xRRGGBB` */
  rgb: number;
  alpha: number;
}

export const WHITE = 0xffffff;

let context: CanvasRenderingContext2D | null | undefined;

/** Reads a colour as any Pixi takes it: a number, `0xff0000`, `ff0000` or a CSS colour. */
export function parseColor(value: unknown): Color | undefined {
  if (typeof value === 'number') {
    return Number.isInteger(value) && value >= 0 && value <= 0xffffff ? { rgb: value, alpha: 1 } : undefined;
  }
  if (typeof value !== 'string') return undefined;
  const css = value.trim().replace(/^(?:0x)?(?=(?:[\da-f]{3}|[\da-f]{6}|[\da-f]{8})$)/i, '#');
  return /^#[\da-f]{6}$/i.test(css) ? { rgb: parseInt(css.slice(1), 16), alpha: 1 } : paint(css);
}

/** `#rrggbb`, which every Pixi reads. */
export function hexOf({ rgb }: Color): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

export function cssOf(color: Color): string {
  const { rgb, alpha } = color;
  return alpha === 1 ? hexOf(color) : `rgba(${rgb >> 16},${(rgb >> 8) & 255},${rgb & 255},${alpha})`;
}

/** One `0xRRGGBB` tinted by another. */
export function multiply(a: number, b: number): number {
  const channel = (shift: number) => Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The browser knows every CSS colour, so it paints one pixel and we read that. */
function paint(css: string): Color | undefined {
  if (typeof CSS === 'undefined' || !CSS.supports('color', css)) return undefined;
  context ??= createPen({ width: 1, height: 1 });
  if (!context) return undefined;
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = '#000';
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
  return { rgb: (red << 16) | (green << 8) | blue, alpha: Math.round(alpha / 2.55) / 100 };
}

const toByte = (share: number) => (share <= 0 ? 0 : share >= 1 ? 255 : (share * 255 + 0.5) | 0);

/** Channels from 0 to 1 as `0xAABBGGRR`, the order in which a GPU reads them. */
export function packColor(red: number, green: number, blue: number, alpha: number): number {
  return (toByte(alpha) << 24) | (toByte(blue) << 16) | (toByte(green) << 8) | toByte(red);
}

/** `0xRRGGBB` and an alpha from 0 to 1 as `0xAABBGGRR`. */
export function packTint(rgb: number, alpha: number): number {
  return (toByte(alpha) << 24) | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** Opaque white, packed. */
export const PACKED_WHITE = -1;

/** The product of two packed colours. */
export function multiplyPacked(a: number, b: number): number {
  if (b === PACKED_WHITE) return a;
  return multiply(a, b) | (Math.round(((a >>> 24) * (b >>> 24)) / 255) << 24);
}
