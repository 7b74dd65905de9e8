import { isRecord } from '../../src/shared/is-record.js';
import { parseClipShorthand } from '../../src/sprite/clip-syntax.js';
import type { Clips } from '../../src/sprite/clips.js';
import type { Direction } from '../../src/sprite/directions.js';
import { names, numberThat, pair, parseJson, text, type Kind } from '../attributes/kinds.js';

const wholeFrom = (least: number) =>
  numberThat(`a whole number of ${least} or more`, (value) => Number.isInteger(value) && value >= least);

export const index = wholeFrom(0);
export const count = wholeFrom(1);

/** The shorthand throws an error that says what is wrong with it. */
export const clips: Kind<Clips> = {
  expects: 'JSON, as in {"walk": [4, 5]}, or a list, as in "walk: 4-7; idle: 0 1"',
  parse(input) {
    if (typeof input === 'string' && !/^\s*[{[]/.test(input)) return parseClipShorthand(input);
    // A copy, so that an object that was changed and set again differs from the one before.
    const value = parseJson(typeof input === 'string' ? input : JSON.stringify(input));
    return isRecord(value) ? (value as Clips) : undefined;
  },
};

export const directions: Kind<readonly string[]> = {
  expects: 'names with spaces between, as in "S E N W"',
  parse: (input) =>
    names.parse(typeof input === 'string' ? (parseJson(input) ?? input.replaceAll(',', ' ')) : input),
};

export const direction: Kind<Direction> = {
  expects: 'a name, or a vector such as "1 0"',
  parse(input) {
    const name = text.parse(input)?.trim();
    return Number.isNaN(Number(name)) ? (pair.parse(input) ?? name) : name;
  },
};
