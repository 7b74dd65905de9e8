import { SpineStageError } from '../shared/errors.js';

/**
 * A failure that may only mean "no such file", so a search goes on to its next candidate. Besides a 404,
 * buckets answer a miss with a 403, and CDNs with an error page that CORS hides.
 */
export class Miss extends SpineStageError {}

/** What `loading` gives, or `undefined` if the file is not there. */
export async function unlessMissing<T>(loading: Promise<T>): Promise<T | undefined> {
  try {
    return await loading;
  } catch (error) {
    if (error instanceof Miss) return undefined;
    throw error;
  }
}

/** Tries candidates one after another, and gives the first that is there. Otherwise the first one's miss. */
export async function firstFound<Candidate, T>(
  [first, ...rest]: readonly [Candidate, ...Candidate[]],
  load: (candidate: Candidate) => Promise<T>,
): Promise<T> {
  const preferred = load(first);
  let found = await unlessMissing(preferred);
  for (const candidate of rest) found ??= await unlessMissing(load(candidate));
  return found ?? preferred;
}
