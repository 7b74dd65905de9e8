import { isRecord } from '../../shared/is-record.js';

/**
 * What a JSON value should look like: a check of its own, `[item]` for a list of one or more, or an
 * object's fields, where a name that ends in `?` may be absent.
 */
export type Shape = Check | readonly [Shape] | { readonly [field: string]: Shape };

/** Says what is wrong with the value at `path`, if anything is. */
export type Check = (value: unknown, path: string) => string | undefined;

function show(value: unknown): string {
  if (value === undefined) return 'missing';
  if (Array.isArray(value)) return value.length ? 'a list' : 'an empty list';
  if (isRecord(value)) return 'an object';
  return typeof value === 'number' ? String(value) : JSON.stringify(value);
}

export function expecting(wanted: string, holds: (value: unknown) => boolean): Check {
  return (value, path) => (holds(value) ? undefined : `${path} is ${show(value)}, and should be ${wanted}`);
}

const list = expecting('a list of one or more', (value) => Array.isArray(value) && value.length > 0);
export const object = expecting('an object', isRecord);
export const flag = expecting('true or false', (value) => typeof value === 'boolean');

export function oneOf(...words: string[]): Check {
  const wanted = `one of ${words.map((word) => `"${word}"`).join(', ')}`;
  return expecting(wanted, (value) => words.includes(value as string));
}

const loosely = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

function fieldMistake(value: Record<string, unknown>, field: string, shape: Shape, path: string) {
  const name = field.replace(/\?$/, '');
  const inside = path ? `${path}.` : '';
  if (value[name] != null) return mistakeIn(value[name], shape, inside + name);
  const misspelt = Object.keys(value).find((key) => key !== name && loosely(key) === loosely(name));
  if (misspelt) return `"${inside}${misspelt}" should be spelt "${name}"`;
  return field === name ? mistakeIn(value[name], shape, inside + name) : undefined;
}

/** The first way in which a value departs from a shape. */
export function mistakeIn(value: unknown, shape: Shape, path: string): string | undefined {
  if (typeof shape === 'function') return shape(value, path);
  if (Array.isArray(shape)) {
    const [item] = shape as readonly [Shape];
    return (
      list(value, path) ??
      (value as unknown[]).map((each, i) => mistakeIn(each, item, `${path}[${i}]`)).find(Boolean)
    );
  }
  if (!isRecord(value)) return object(value, path || 'it');
  return Object.entries(shape)
    .map(([field, inner]) => fieldMistake(value, field, inner, path))
    .find(Boolean);
}
