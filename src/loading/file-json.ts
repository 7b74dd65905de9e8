import type { ErrorCode } from '../shared/errors.js';
import { findJsonFault } from './json.js';
import type { LoadedFile } from './load-file.js';

const parsed = /* @__PURE__ */ new WeakMap<LoadedFile, unknown>();

/** A file's JSON, parsed once and shared between holders: do not change it. It fails with `code`. */
export function jsonOf(file: LoadedFile, code: ErrorCode): unknown {
  if (parsed.has(file)) return parsed.get(file);
  const text = file.text(code);
  try {
    return parsed.set(file, JSON.parse(text)).get(file);
  } catch (cause) {
    const { line, column, advice } = findJsonFault(text);
    throw file.error(code, `is not valid JSON at line ${line}, column ${column}: ${advice}`, cause);
  }
}
