import type { TextShadow, TextStyle } from '../ports/index.js';
import { cssOf, hexOf, parseColor, type Color } from '../shared/color.js';
import type { TextDropShadow, TextEntry, TextStroke } from './entry.js';

const BLACK: Color = { rgb: 0, alpha: 1 };
const GENERIC_FAMILY = /^(?:serif|sans-serif|monospace|cursive|fantasy|system-ui)$/;

/** Keys that we read, and Pixi's `trim`, which would move the text off its middle. */
const OWN_KEY = new RegExp(
  '^(?:type|value|uppercase|animateNumber|offset|max(?:Width|Height)|font(?:Family|Size|Style|Variant|Weight)|' +
    'letterSpacing|lineHeight|wordWrap(?:Width)?|breakWords|align|fill|stroke(?:Thickness)?|dropShadow.*|trim)$',
);

/** The names in a `fontFamily`, unquoted. */
export function familiesOf({ fontFamily = [] }: TextEntry): string[] {
  const names = typeof fontFamily === 'string' ? fontFamily.split(',') : fontFamily;
  return names.map((name) => name.replace(/["'\\]/g, '').trim()).filter(Boolean);
}

/** The style that an entry gives text in a browser font. The defaults are Pixi's. */
export function styleOf(entry: TextEntry): TextStyle {
  const { fontSize = 26, fontStyle = 'normal', fontVariant = 'normal', fontWeight = 'normal' } = entry;
  const families = familiesOf(entry).map((name) => (GENERIC_FAMILY.test(name) ? name : `"${name}"`));
  const fontFamily = families.join(',') || '"Arial"';
  const fill = colorsOf(entry.fill ?? 0)?.map(cssOf);
  // Pixi 8 copies every key onto its style, so one named like a method would break it.
  const extra = Object.entries(entry).filter(([key]) => !OWN_KEY.test(key) && isStyleKey(key));
  return {
    ...{ fontFamily, fontSize, fontStyle, fontVariant, fontWeight },
    font: `${fontStyle} ${fontVariant} ${fontWeight} ${fontSize}px ${fontFamily}`,
    fill,
    stroke: strokeOf(entry),
    dropShadow: shadowOf(entry),
    align: entry.align ?? 'left',
    letterSpacing: entry.letterSpacing ?? 0,
    lineHeight: entry.lineHeight ?? 0,
    wordWrap: entry.wordWrap ?? false,
    wordWrapWidth: entry.wordWrapWidth || entry.maxWidth || 100,
    breakWords: entry.breakWords ?? false,
    extra: Object.fromEntries(fill ? extra : [...extra, ['fill', entry.fill]]),
  };
}

/** The colours of a `fill`, or `undefined` for one of Pixi's own gradients and patterns. */
export function colorsOf(fill: unknown): Color[] | undefined {
  const plain = typeof fill === 'object' && fill && Object.getPrototypeOf(fill) === Object.prototype;
  const { color, alpha = 1 } = plain ? (fill as { color?: unknown; alpha?: number }) : { color: fill };
  const colors = [color].flat().map(parseColor);
  if (!colors.length || !colors.every((each) => each !== undefined)) return undefined;
  return colors.map((each) => ({ rgb: each.rgb, alpha: each.alpha * alpha }));
}

function isStyleKey(key: string): boolean {
  return !(key in Object.prototype) && !/^(?:_|(?:on|off|once|emit|update|reset|clone|destroy)$)/.test(key);
}

/** Before Pixi 8, `stroke` was a colour, with its width in `strokeThickness`. */
function strokeOf({ stroke, strokeThickness, lineJoin }: TextEntry): TextStyle['stroke'] {
  const given: TextStroke = typeof stroke === 'object' ? (stroke ?? {}) : { color: stroke };
  const width = given.width ?? Number(strokeThickness ?? (stroke == null ? 0 : 1));
  if (!(width > 0)) return undefined;
  const color = colorsOf(stroke)?.[0] ?? BLACK;
  return { color: cssOf(color), width, join: given.join ?? (lineJoin as string | undefined) };
}

/** Before Pixi 8, `dropShadow` was a flag, with a `dropShadow…` key for each setting. */
function shadowOf(entry: TextEntry): TextShadow | undefined {
  if (!entry.dropShadow) return undefined;
  const given: TextDropShadow = entry.dropShadow === true ? {} : entry.dropShadow;
  const color = parseColor(given.color ?? entry.dropShadowColor) ?? BLACK;
  return {
    color: hexOf(color),
    alpha: Number(given.alpha ?? entry.dropShadowAlpha ?? 1) * color.alpha,
    blur: Number(given.blur ?? entry.dropShadowBlur ?? 0),
    angle: Number(given.angle ?? entry.dropShadowAngle ?? Math.PI / 6),
    distance: Number(given.distance ?? entry.dropShadowDistance ?? 5),
  };
}
