import type { SpineStageError } from '../shared/errors.js';
import { unlessAborted } from './lease.js';

/** Seconds with no byte, after which a download starts over. */
export const STALL_SECONDS = 15;
/** The limit on all stalls and waits of one download together. */
const BUDGET_SECONDS = 55;
/** The wait before each retry. */
const WAIT_SECONDS = [0.5, 1, 2];

/** A transient failure. Its `error` is thrown only when the tries run out. */
export class RetryableError extends Error {
  /** In seconds: the time that the try `lost`, the wait that the server `asked` for, and `waits` in place of the usual. */
  constructor(
    readonly error: SpineStageError,
    readonly timing: { lost?: number; asked?: number; waits?: number[] } = {},
  ) {
    super();
  }
}

/** `Retry-After` is a number of seconds, or a date by the server's clock. */
export function retryAfterOf(headers: Headers): number {
  const value = headers.get('retry-after') ?? '';
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  return (/^[\d.]+$/.test(value) ? Number(value) : (Date.parse(value) - now) / 1000) || 0;
}

/** Retries after each `RetryableError`, with growing waits, while the budget has room for one more stall. */
export async function retrying<T>(
  attempt: (isRetry: boolean) => Promise<T>,
  signal: AbortSignal | undefined,
): Promise<T> {
  for (let tries = 0, spent = 0; ; tries++) {
    signal?.throwIfAborted();
    try {
      return await attempt(tries > 0);
    } catch (failure) {
      if (!(failure instanceof RetryableError)) throw failure;
      const { lost = 0, asked = 0, waits = WAIT_SECONDS } = failure.timing;
      // Jitter, so that files that failed together do not all retry together.
      const wait = Math.max((waits[tries] ?? Infinity) * (1 + Math.random() / 4), asked);
      spent += lost + wait;
      if (spent + STALL_SECONDS > BUDGET_SECONDS) throw failure.error;
      await unlessAborted(new Promise((resolve) => setTimeout(resolve, wait * 1000)), signal);
    }
  }
}
