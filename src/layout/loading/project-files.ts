import type { FoundFile } from '../../loading/load-file.js';
import { LoadGroup } from '../../loading/load-group.js';
import { firstFound, isMissing, unlessMissing } from '../../loading/missing-files.js';
import { isSpineStageError, type Problem } from '../../shared/errors.js';
import type { FileCandidates } from './catalog.js';

export interface ProjectProblem {
  problem: Problem;
  level: 'warning' | 'error';
}

/** Holds the files of one project, and collects the problems of those that had to be left out. */
export class ProjectFiles extends LoadGroup {
  readonly problems: ProjectProblem[] = [];

  /** The first of the candidates that is there, or `undefined` if they were all wrong guesses. */
  async find({ urls, required }: FileCandidates): Promise<FoundFile | undefined> {
    if (!urls.length) return undefined;
    const finding = firstFound(urls, (url) => this.found(url));
    return required ? finding : unlessMissing(finding);
  }

  /** Looks for several things at once, and gives those that were found by name. */
  async findEach<T>(
    names: string[],
    find: (name: string) => Promise<T | undefined>,
  ): Promise<Map<string, T>> {
    const found = await Promise.all(names.map((name) => this.orReport(find(name))));
    return new Map(names.flatMap((name, index) => (found[index] ? [[name, found[index]]] : [])));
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

const isUnusable = (error: unknown) =>
  isMissing(error) || (isSpineStageError(error) && ['not-found', 'bad-image'].includes(error.code));

/** Tries one asset's files in turn, passing over any that is missing or that this browser cannot decode. */
export function firstUsable<File, T>(files: readonly File[], load: (file: File) => Promise<T>): Promise<T> {
  return firstFound(files, load, isUnusable);
}
