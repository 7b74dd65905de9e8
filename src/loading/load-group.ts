import { SpineStageError } from '../shared/errors.js';
import type { Lease, Scope } from './lease.js';
import { loadFile, type FoundFile, type LoadedFile } from './load-file.js';
import { firstFound, isMissing } from './missing-files.js';
import { inherited, type LoadOptions, type Progress } from './options.js';
import { namedUrl } from './urls.js';

/** The loads that make up one thing. They share their options, end with one scope, and report one progress. */
export class LoadGroup {
  readonly scope: Scope;
  readonly options: LoadOptions;
  readonly #onProgress: LoadOptions['onProgress'];
  readonly #parts: (Progress | undefined)[] = [];

  constructor(options: LoadOptions, scope: Scope) {
    this.scope = scope;
    this.options = inherited(options, scope.signal);
    this.#onProgress = options.onProgress;
  }

  /** Runs a load, and counts its bytes in the group's progress. */
  async track<T>(load: (options: LoadOptions) => Promise<T>): Promise<T> {
    const index = this.#parts.push(undefined) - 1;
    try {
      return await load({ ...this.options, onProgress: (progress) => this.#report(index, progress) });
    } finally {
      const { loaded = 0, total } = this.#parts[index] ?? {};
      if (loaded !== total) this.#report(index, { loaded, total: loaded });
    }
  }

  /** As `track`, and holds the result until the scope ends. */
  hold<T>(load: (options: LoadOptions) => Promise<Lease<T>>): Promise<T> {
    return this.track((options) => this.scope.hold(load(options)));
  }

  /** Holds a file, but leaves it out of the progress: a small file, or one that a later load counts. */
  file(url: string): Promise<LoadedFile> {
    return this.scope.hold(loadFile(url, this.options));
  }

  /** As `file`, with the URL that was requested. */
  async found(url: string): Promise<FoundFile> {
    return { url, file: await this.file(url) };
  }

  /** Holds the first of `paths` that exists, relative to `owner`. `role` names such a file in errors. */
  async holdNamed<T>(
    owner: FoundFile,
    role: string,
    paths: readonly string[],
    load: (url: string, options: LoadOptions) => Promise<Lease<T>>,
  ): Promise<{ url: string; value: T }> {
    const urls = paths.flatMap((path) => owner.file.bases(owner.url).map((base) => namedUrl(base, path)));
    try {
      return await this.track((options) =>
        firstFound(new Set(urls), async (url) => ({ url, value: await this.scope.hold(load(url, options)) })),
      );
    } catch (error) {
      if (!isMissing(error)) throw error;
      // No longer a `MissingFileError`: the owner exists, so a search for the owner must stop.
      const message = `${error.message} It is a ${role} of ${owner.file.name}. If it lies elsewhere, give its URL with "images".`;
      throw new SpineStageError(error.code, message, { url: error.url, cause: error });
    }
  }

  /** Reports nothing while the size of a part is unknown, so that a bar does not jump back. */
  #report(index: number, progress: Progress): void {
    this.#parts[index] = progress;
    if (this.#parts.includes(undefined) || this.scope.signal.aborted) return;
    const sum = (key: keyof Progress) => this.#parts.reduce((bytes, part) => bytes + (part?.[key] ?? 0), 0);
    this.#onProgress?.({ loaded: sum('loaded'), total: sum('total') });
  }
}
