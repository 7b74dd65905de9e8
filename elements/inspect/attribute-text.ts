import { hexOf } from '../../src/shared/color.js';
import { isRecord } from '../../src/shared/is-record.js';
import { color, type Kind } from '../attributes/kinds.js';

/** Enough for a tenth of a unit in a large world, and short enough to read. */
const DIGITS = 6;

const rounded = (value: unknown) => (typeof value === 'number' ? +value.toPrecision(DIGITS) : value);

/** A value as text to compare, with its numbers rounded as they are written. */
function signatureOf(value: unknown): string | undefined {
  return JSON.stringify(value, (_, each: unknown) => rounded(each));
}

/** Whether an attribute's text reads as a value. */
export function means(text: string, kind: Kind<unknown>, value: unknown): boolean {
  try {
    const parsed = kind.parse(text);
    return typeof value === 'object' ? signatureOf(parsed) === signatureOf(value) : parsed === value;
  } catch {
    // Text that the kind refuses, or a value that JSON cannot hold.
    return false;
  }
}

/** A value as an author would write it in markup. Nothing, where no text reads as that value. */
export function textOf(value: unknown, kind: Kind<unknown>): string | undefined {
  if (typeof value === 'number')
    return kind === color ? hexOf({ rgb: value, alpha: 1 }) : `${rounded(value) as number}`;
  if (typeof value === 'boolean') return value ? '' : 'false';
  if (typeof value === 'string') return value;
  const items = isRecord(value) ? Object.values(value) : [value].flat();
  const list = items.every((item) => typeof item !== 'object') ? items.map(rounded).join(' ') : undefined;
  if (list !== undefined && means(list, kind, value)) return list;
  try {
    const json = JSON.stringify(value);
    return means(json, kind, value) ? json : undefined;
  } catch {
    return undefined;
  }
}
