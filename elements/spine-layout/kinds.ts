import { isRecord } from '../../src/shared/is-record.js';
import * as kinds from '../attributes/kinds.js';

/** JSON text is left for the loader to read, which can say at what line and column it is wrong. */
export const settings: kinds.Kind<string | object> = {
  expects: 'a URL, JSON or an object',
  parse(input) {
    if (input instanceof URL || !isRecord(input)) return kinds.url.parse(input);
    // A copy, so that a framework's proxy stays out of the scene, and a changed object is seen to differ.
    try {
      return JSON.parse(JSON.stringify(input)) as object;
    } catch {
      return undefined;
    }
  },
};

export const labels: kinds.Kind<Readonly<Record<string, string>>> = {
  expects: 'JSON such as {"spin": "Spin the reels"}',
  parse(input) {
    const value = typeof input === 'string' ? kinds.parseJson(input) : input;
    const isValid = isRecord(value) && Object.values(value).every((label) => typeof label === 'string');
    return isValid ? { ...(value as Record<string, string>) } : undefined;
  },
};
