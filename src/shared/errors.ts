export type ErrorCode =
  | 'not-found'
  | 'network'
  | 'bad-skeleton'
  | 'bad-atlas'
  | 'bad-image'
  | 'bad-sheet'
  | 'bad-settings'
  | 'unsupported-version'
  | 'mixed-versions'
  | 'limit'
  | 'callback'
  | 'context-lost';

/** A warning or an error as plain data. The message names the file, the cause and the remedy. */
export interface Problem {
  code: string;
  message: string;
  url?: string;
}

// Each stack is a bundle of its own with a copy of this class, so `instanceof` goes by a shared brand.
const BRAND = Symbol.for('spine-stage.error');

/** A reader throws a `TypeError` at a file of the wrong shape, in words that mean nothing to the file's author. */
function withoutTypeError(message: string, cause: unknown): string {
  if (!(cause instanceof TypeError)) return message;
  return message.replace(cause.message.slice(0, 200), 'a part of it is missing, or is of the wrong kind');
}

/** A failure that the author of a page or an export can mend. */
export class SpineStageError extends Error implements Problem {
  override name = 'SpineStageError';
  readonly code: ErrorCode;
  readonly url: string | undefined;

  constructor(code: ErrorCode, message: string, details: { url?: string; cause?: unknown } = {}) {
    super(
      code.startsWith('bad-') ? withoutTypeError(message, details.cause) : message,
      'cause' in details ? { cause: details.cause } : undefined,
    );
    this.code = code;
    this.url = details.url;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

export function isSpineStageError(error: unknown): error is SpineStageError {
  return error instanceof Error && BRAND in error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message of an error that is not ours, to stand inside a sentence. Some end in a full stop, and some do not. */
export const clauseOf = (error: unknown) => messageOf(error).replace(/\.\s*$/, '');

/** The warning for a name that a file does not have, with the names that it does. */
export function unknownName(kind: string, name: string, valid: Iterable<string>, file: string): Problem {
  const names = [...valid].map((name) => `"${name}"`).join(', ');
  const remedy = names ? `Use one of ${names}.` : 'It has none at all.';
  return { code: `unknown-${kind}`, message: `${file} has no ${kind} "${name}". ${remedy}` };
}
