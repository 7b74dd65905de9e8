import { clauseOf, SpineStageError } from './errors.js';
import { importAgain } from './import-again.js';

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
        .catch((error: unknown) => importAgain(what, importer, error))
        .then((module) => (code.module = module), fail)),
  };
  return code;
}
