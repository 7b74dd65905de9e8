import type { SpineStageError } from '../shared/errors.js';
import { unlessAborted } from './lease.js';

/** Seconds with no byte, after which a download starts over. */
export const STALL_SECONDS = 15;
/** The most that stalls and waits may take together. */
const PATIENCE_SECONDS = 55;
/** Before each further try. */
const WAIT_SECONDS = [0.5, 1, 2];

/** A failure that may pass, so that its `error` is thrown only when the tries run out. */
export class Setback extends Error {
  readonly error: SpineStageError;
  readonly terms;

  /** In seconds: the time that the try `lost`, the wait that the server `asked` for, and `waits` of its own. */
  constructor(error: SpineStageError, terms: { lost?: number; asked?: number; waits?: number[] } = {}) {
    super();
    this.error = error;
    this.terms = terms;
  }
}

/** `Retry-After` is a number of seconds, or a date by the server's clock. */
export function retryAfterOf(headers: Headers): number {
  const value = headers.get('retry-after') ?? '';
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  return (/^[\d.]+$/.test(value) ? Number(value) : (Date.parse(value) - now) / 1000) || 0;
}

/** Repeats an attempt after each `Setback`, with growing waits, for as long as one more could stall within our patience. */
export async function retrying<T>(
  attempt: (isRetry: boolean) => Promise<T>,
  signal: AbortSignal | undefined,
): Promise<T> {
  for (let tries = 0, spent = 0; ; tries++) {
    signal?.throwIfAborted();
    try {
      return await attempt(tries > 0);
    } catch (failure) {
      if (!(failure instanceof Setback)) throw failure;
      const { lost = 0, asked = 0, waits = WAIT_SECONDS } = failure.terms;
      // Spread out, so that the files that failed together do not all come back together.
      const wait = Math.max((waits[tries] ?? Infinity) * (1 + Math.random() / 4), asked);
      spent += lost + wait;
      if (spent + STALL_SECONDS > PATIENCE_SECONDS) throw failure.error;
      await unlessAborted(new Promise((resolve) => setTimeout(resolve, wait * 1000)), signal);
    }
  }
}
