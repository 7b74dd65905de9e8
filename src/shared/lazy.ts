import { clauseOf, messageOf, SpineStageError } from './errors.js';

const RETRY_WAITS_MS = [0, 500, 1000, 2000];

/** A module that is downloaded when it is first needed. */
export interface Lazy<Module> {
  /** Defined once `load` has resolved. */
  readonly module: Module | undefined;
  /** All callers share one download. After a failure, the next call tries again. */
  load(): Promise<Module>;
}

/**
 * The one way to load code on demand. `what` follows "The code for" in an error. Write both arguments out, as in
 * `lazy('snapshots', () => import('./snapshot.js'))`, because the build lists each chunk under that name.
 */
export function lazy<Module>(what: string, importer: () => Promise<Module>): Lazy<Module> {
  let loading: Promise<Module> | undefined;
  const fail = (cause: unknown): never => {
    loading = undefined;
    const remedy =
      'Check the connection and that every file of spine-stage was deployed, then reload the page.';
    throw new SpineStageError('network', `The code for ${what} did not load: ${clauseOf(cause)}. ${remedy}`, {
      cause,
    });
  };
  const code = {
    module: undefined as Module | undefined,
    load: () =>
      (loading ??= importer()
        .catch((error: unknown) => retry(what, importer, error))
        .then((module) => (code.module = module), fail)),
  };
  return code;
}

async function retry<Module>(what: string, importer: () => Promise<Module>, error: unknown): Promise<Module> {
  // Safari names no file, and a plain second try is enough there.
  const failedUrl = /https?:\S+/.exec(messageOf(error))?.[0];
  for (const waitMs of RETRY_WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    try {
      if (!failedUrl) return await importer();
      // The network must be back first, because the code that recovers a chunk cannot itself be recovered.
      const { ok, status } = await fetch(failedUrl);
      if (status === 404) break;
      if (ok)
        return await importer().catch(
          async () => (await import('./import-again.js')).importAgain(what, failedUrl) as Module,
        );
    } catch {
      // The first error describes the failure best.
    }
  }
  throw error;
}
