import { isRecord } from '../../shared/is-record.js';
import { parseColor } from '../../shared/color.js';
import { MAX_PIXELS, type TextEntry } from '../../text/entry.js';
import { colorsOf } from '../../text/style.js';
import { expecting, flag, mistakeIn, object, oneOf, type Check, type Shape } from '../settings/shape.js';

const within = (min: number) => (value: unknown) =>
  typeof value === 'number' && value >= min && value <= MAX_PIXELS;
const isString = (value: unknown) => typeof value === 'string';
/** Whether it is an object of Pixi's, such as a gradient or a filter. Only code can give one. */
const isInstance = (value: unknown) => isRecord(value) && Object.getPrototypeOf(value) !== Object.prototype;
const orObject =
  (simple: Check, fields: Shape): Check =>
  (value, path) =>
    mistakeIn(value, isRecord(value) ? fields : simple, path);

const number = expecting('a number of pixels', within(-MAX_PIXELS));
const size = expecting('a number, 0 or more', within(0));
const color = expecting('a colour, such as "#ffcc00"', (value) => parseColor(value) !== undefined);
const join = oneOf('miter', 'round', 'bevel');

const FIELDS: Record<string, Shape> = {
  type: oneOf('text', 'bitmapText'),
  value: expecting('a string', isString),
  uppercase: flag,
  animateNumber: flag,
  offset: { 'x?': number, 'y?': number },
  maxWidth: size,
  maxHeight: size,
  fontFamily: expecting('the name of a font', (value) => [value].flat().every(isString)),
  fontSize: expecting('a number above 0', within(Number.MIN_VALUE)),
  fontStyle: oneOf('normal', 'italic', 'oblique'),
  fontVariant: oneOf('normal', 'small-caps'),
  fontWeight: expecting('"normal", "bold" or 100 to 900', (value) =>
    /^(?:normal|bold|bolder|lighter|[1-9]\d\d)$/.test(isString(value) ? value : ''),
  ),
  letterSpacing: number,
  lineHeight: size,
  wordWrap: flag,
  wordWrapWidth: size,
  breakWords: flag,
  align: oneOf('left', 'center', 'right', 'justify'),
  fill: expecting(
    'a colour, such as "#ffcc00", or a list of them',
    (value) => isInstance(value) || !!colorsOf(value),
  ),
  stroke: orObject(color, { 'color?': color, 'width?': size, 'alpha?': size, 'join?': join }),
  dropShadow: orObject(flag, {
    'color?': color,
    'alpha?': size,
    'blur?': size,
    'angle?': number,
    'distance?': number,
  }),

  // Pixi's own keys, where a wrong value would fail only in the middle of a frame.
  tint: color,
  padding: size,
  leading: number,
  lineJoin: join,
  strokeThickness: size,
  dropShadowColor: color,
  dropShadowAlpha: size,
  dropShadowBlur: size,
  dropShadowAngle: number,
  dropShadowDistance: number,
  filters: expecting('a list of Pixi filters', (value) => Array.isArray(value) && value.every(isInstance)),
};
const ENTRY = Object.fromEntries(Object.entries(FIELDS).map(([key, shape]) => [`${key}?`, shape]));

/** Keys whose value is a string even where it looks like a number. */
const WORDS = /^(?:value|fontFamily|fontWeight)$/;
const KEYWORD = /^(?:type|align|fontStyle|fontVariant|join|lineJoin)$/;
const COLOR = /^(?:fill|stroke|tint|color|dropShadowColor)$/;

export const isEntryKey = (key: string) => Object.hasOwn(FIELDS, key);

/** Normalises the spellings that Pixi accepts: `"24px"` for 24, `"true"`, and `700` for `"700"`. */
function tidy(key: string, value: unknown): unknown {
  if (WORDS.test(key)) return typeof value === 'number' ? String(value) : value;
  if (isRecord(value) && !isInstance(value)) {
    const given = Object.entries(value).filter(([, field]) => field !== null);
    return Object.fromEntries(
      given.map(([name, field]) => [name, isRecord(field) ? field : tidy(name, field)]),
    );
  }
  if (!isString(value) || COLOR.test(key)) return value;
  const word = value.trim();
  if (KEYWORD.test(key)) return word.toLowerCase().replace(/^bitmaptext$/, 'bitmapText');
  if (/^-?\d*\.?\d+(?:px)?$/.test(word)) return parseFloat(word);
  return /^(?:true|false)$/i.test(word) ? /^t/i.test(word) : word;
}

/** The fields of Pixi's `TextStyle` that need no check. */
const UNCHECKED_FIELDS = [
  'whiteSpace',
  'textBaseline',
  'miterLimit',
  'fillGradientType',
  'fillGradientStops',
];

/** A Pixi `TextStyle` keeps its fields behind accessors, where a spread misses them. */
export function fieldsOf(style: object): object {
  if (!isInstance(style)) return style;
  const fields = [...Object.keys(FIELDS), ...UNCHECKED_FIELDS].map((key) => [
    key,
    Reflect.get(style, key) as unknown,
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as object;
}

/** An entry without the settings that are wrong, and what is wrong with each. */
export function readEntry(written: unknown): { entry: TextEntry; mistakes: string[] } {
  if (!isRecord(written)) return { entry: {}, mistakes: [object(written, 'it') ?? ''] };
  const mistakes: string[] = [];
  const fields = Object.entries(written).flatMap(([key, given]): [string, unknown][] => {
    // An empty name or colour is how editors write "none".
    const value = given === null || (given === '' && key !== 'value') ? undefined : given;
    const tidied = isEntryKey(key) ? tidy(key, value) : value;
    const mistake = mistakeIn({ [key]: tidied }, ENTRY, '');
    if (mistake) mistakes.push(mistake);
    return mistake ? [] : [[key, tidied]];
  });
  return { entry: Object.fromEntries(fields), mistakes };
}
