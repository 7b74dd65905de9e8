import { isSpineStageError, type Problem } from '../../shared/errors.js';
import type { Lease, Scope } from '../../loading/lease.js';
import { loadFile, type LoadedFile } from '../../loading/load-file.js';
import { Miss } from '../../loading/misses.js';
import { inherited, type LoadOptions } from '../../loading/options.js';
import { ProgressSum } from '../../loading/progress.js';

export interface ProjectProblem {
  problem: Problem;
  level: 'warning' | 'error';
}

/** What the parts of one project's load share: its options, what it holds, and what went wrong. */
export class ProjectFiles {
  readonly problems: ProjectProblem[] = [];
  readonly scope: Scope;
  readonly #options: LoadOptions;
  readonly #progress: ProgressSum;

  constructor(options: LoadOptions, scope: Scope) {
    this.scope = scope;
    this.#options = inherited(options, scope.signal);
    // The parts that a failure cuts short end after it, when nobody is waiting for them.
    this.#progress = new ProgressSum((progress) => scope.signal.aborted || options.onProgress?.(progress));
  }

  /** Loads something for as long as the project lasts, and counts it towards the progress. */
  hold<T>(load: (options: LoadOptions) => Promise<Lease<T>>): Promise<T> {
    return this.#progress.track((onProgress) => this.scope.hold(load({ ...this.#options, onProgress })));
  }

  /** The same, for what goes on to count its bytes as part of something else. */
  file(url: string, options?: Parameters<typeof loadFile>[1]): Promise<LoadedFile> {
    return this.scope.hold(loadFile(url, { ...options, ...this.#options }));
  }

  warn(problem: Problem): void {
    this.problems.push({ problem, level: 'warning' });
  }

  /** Reports a part's failure and gives `undefined`, so that the rest of the project loads. */
  async orReport<T>(part: Promise<T>): Promise<T | undefined> {
    try {
      return await part;
    } catch (error) {
      this.scope.signal.throwIfAborted();
      if (!isSpineStageError(error)) throw error;
      const { code, message, url } = error;
      // Skeletons that share a broken atlas all fail in the same words.
      if (!this.problems.some(({ problem }) => problem.message === message)) {
        this.problems.push({ problem: { code, message, url }, level: 'error' });
      }
      return undefined;
    }
  }
}

/** Tries one asset's files in turn, passing over any that is missing or that this browser cannot decode. */
export async function firstUsable<Variant, T>(
  variants: readonly Variant[],
  load: (variant: Variant) => Promise<T>,
): Promise<T> {
  const failures: unknown[] = [];
  for (const variant of variants) {
    try {
      return await load(variant);
    } catch (error) {
      const code = isSpineStageError(error) ? error.code : undefined;
      if (!(error instanceof Miss) && code !== 'not-found' && code !== 'bad-image') throw error;
      failures.push(error);
    }
  }
  throw failures[0];
}
