import { isRecord } from '../../src/shared/is-record.js';
import { parseColor } from '../../src/shared/color.js';
import type { Rect } from '../../src/ports/index.js';
import { supportsCss } from '../base/simulated-dom.js';

/** How to read one sort of attribute, from its text or from a typed value. */
export interface Kind<Value> {
  /** What is valid, to follow "Use" in a warning. */
  readonly expects: string;
  /** Gives `undefined` for a bad value, or throws a `SpineStageError` that says more than `expects`. */
  parse(input: unknown): Value | undefined;
}

export type Pair = readonly [number, number];

function toNumber(input: unknown): number {
  if (typeof input === 'number') return input;
  return typeof input === 'string' && input.trim() ? Number(input) : NaN;
}

/** The finite numbers of `32 48`, `32,48`, `32x48`, an array, or an object with the given keys. */
function toNumbers(input: unknown, ...shapes: string[][]): number[] {
  const value =
    typeof input === 'string' ? (parseJson(input) ?? input.trim().split(/\s*[\s,x×]\s*/i)) : input;
  const keys = isRecord(value) && shapes.find((keys) => keys.every((key) => key in value));
  const numbers = (keys ? keys.map((key) => value[key]) : [value].flat()).map(toNumber);
  return numbers.every(Number.isFinite) ? numbers : [];
}

/** Gives `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  // A pair such as `32 48` is the usual case, and an exception for each is slow in a crowd.
  if (/^\s*[-\d.]+[\s,x]+[-\d.]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const text: Kind<string> = {
  expects: 'text',
  parse: (input) => (typeof input === 'string' || typeof input === 'number' ? String(input) : undefined),
};

export const url: Kind<string> = {
  expects: 'a URL',
  parse: (input) => (input instanceof URL ? input.href : text.parse(input)?.trim()),
};

export const urlsByName: Kind<Readonly<Record<string, string>>> = {
  expects: 'JSON with a URL for each name, as in {"hero.png": "/assets/hero-8f3a.png"}',
  parse(input) {
    // A copy, so that an object that was changed and set again differs from the one before.
    const value = parseJson(typeof input === 'string' ? input : JSON.stringify(input));
    const isValid = isRecord(value) && Object.values(value).every((url) => typeof url === 'string');
    return isValid ? (value as Record<string, string>) : undefined;
  },
};

/** Present is true, as in HTML. So is any text but `false`, which is what templates write for it. */
export const flag: Kind<boolean> = {
  expects: 'true or false',
  parse: (input) => (typeof input === 'string' ? input.trim().toLowerCase() !== 'false' : Boolean(input)),
};

/** For an override, where a typo must not pass for `true`. */
export const trueOrFalse: Kind<boolean> = {
  ...flag,
  parse: (input) => (/^\s*(true|false|)\s*$/i.test(String(input)) ? flag.parse(input) : undefined),
};

export function numberThat(expects: string, holds: (value: number) => boolean): Kind<number> {
  return {
    expects,
    parse(input) {
      const value = toNumber(input);
      return holds(value) ? value : undefined;
    },
  };
}

export const number = numberThat('a number', Number.isFinite);
export const positive = numberThat('a number above 0', (value) => value > 0 && value < Infinity);
export const notNegative = numberThat('a number of 0 or more', (value) => value >= 0 && value < Infinity);
export const fraction = numberThat('a number from 0 to 1', (value) => value >= 0 && value <= 1);

export function oneOf<const Values extends readonly (string | number)[]>(
  ...values: Values
): Kind<Values[number]> {
  return {
    expects: `one of ${values.map((value) => `"${value}"`).join(', ')}`,
    parse: (input) => values.find((value) => String(value) === text.parse(input)?.trim().toLowerCase()),
  };
}

export const names: Kind<readonly string[]> = {
  expects: 'names with spaces between',
  parse(input) {
    const list: unknown = typeof input === 'string' ? input.split(/\s+/).filter(Boolean) : input;
    return Array.isArray(list) && list.every((name) => typeof name === 'string') ? [...list] : undefined;
  },
};

/** Any of some names. `false` is none, since that is what templates write. */
export function anyOf<const Name extends string>(...valid: readonly Name[]): Kind<readonly Name[]> {
  return {
    expects: `any of ${valid.join(', ')}`,
    parse(input) {
      const given = input === false || input === 'false' ? [] : names.parse(input);
      return given?.every((name): name is Name => valid.includes(name as Name)) ? given : undefined;
    },
  };
}

/** One number stands for both. */
export const pair: Kind<Pair> = {
  expects: 'one number or two, as in "32 48"',
  parse(input) {
    const [x, y = x, ...rest] = toNumbers(input, ['x', 'y'], ['width', 'height']);
    return x === undefined || y === undefined || rest.length ? undefined : [x, y];
  },
};

export const size: Kind<Pair> = {
  expects: 'a width and a height above 0, as in "32 48"',
  parse(input) {
    const value = pair.parse(input);
    return value?.every((side) => side > 0) ? value : undefined;
  },
};

const rectOfAtLeast = (side: number): Kind<Rect> => ({
  expects: '"x y width height"',
  parse(input) {
    const [x = 0, y = 0, width = -1, height = -1, ...rest] = toNumbers(input, ['x', 'y', 'width', 'height']);
    return width >= side && height >= side && !rest.length ? { x, y, width, height } : undefined;
  },
});

export const rect = rectOfAtLeast(Number.MIN_VALUE);

/** A mask may be empty, as for a health bar at zero. */
export const mask = rectOfAtLeast(0);

/** Kept as it was given. */
export const color: Kind<string | number> = {
  expects: 'a CSS colour or a number such as 0xff8800',
  parse: (input) => (parseColor(input) ? (input as string | number) : undefined),
};

export const filter: Kind<string> = {
  expects: 'CSS filter functions other than url(), as in "blur(4px) grayscale(1)"',
  parse(input) {
    const css = text.parse(input)?.trim() ?? '';
    if (css === 'none') return '';
    return supportsCss('filter', css) && !/(url|var)\(/i.test(css) ? css : undefined;
  },
};

export const pixiFilters: Kind<readonly object[]> = {
  expects: "a list of Pixi's filters",
  parse: (input) => ([input].flat().every(isRecord) ? ([input].flat() as object[]) : undefined),
};

export function either<A, B>(first: Kind<A>, second: Kind<B>): Kind<A | B> {
  return {
    expects: `${first.expects}, or ${second.expects}`,
    parse: (input) => first.parse(input) ?? second.parse(input),
  };
}

export const scale = either(number, pair);

/** Gives a meaning to the attribute when it has no value. */
export function bare<Value>(kind: Kind<Value>, value: Value): Kind<Value> {
  return { ...kind, parse: (input) => (input === '' || input === true ? value : kind.parse(input)) };
}
