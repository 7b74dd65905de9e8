import { SpineStageError } from '../shared/errors.js';

/**
 * A failure that may only mean "no such file", so a search goes on to its next candidate. Servers say that
 * with a 404, storage buckets with a 403, and CDNs with an error page that CORS hides.
 */
export class MissingFileError extends SpineStageError {}

export const isMissing = (error: unknown) => error instanceof MissingFileError;

/** The URLs that each load has found missing, by the load's signal. An element's early request is then not repeated. */
export const missedUrls = /* @__PURE__ */ new WeakMap<AbortSignal, string[]>();

/** Whether an image that a file names is not there or cannot be decoded, so that another may stand in. */
export const isLostImage = (error: unknown): error is SpineStageError =>
  error instanceof SpineStageError && (isMissing(error.cause) || error.code === 'bad-image');

/** What `loading` gives, or `undefined` if the file is not there. */
export function unlessMissing<T>(loading: Promise<T>): Promise<T | undefined> {
  return loading.catch((error: unknown) => {
    if (isMissing(error)) return undefined;
    throw error;
  });
}

/** Returns the first candidate that loads. If none does, throws the first candidate's error. */
export async function firstFound<Candidate, T>(
  candidates: Iterable<Candidate>,
  load: (candidate: Candidate) => Promise<T>,
  triesNext: (error: unknown) => boolean = isMissing,
): Promise<T> {
  const failures: unknown[] = [];
  for (const candidate of candidates) {
    try {
      return await load(candidate);
    } catch (error) {
      if (!triesNext(error)) throw error;
      failures.push(error);
    }
  }
  throw failures[0];
}
