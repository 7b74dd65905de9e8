import { SpineStageError, clauseOf, type ErrorCode } from '../shared/errors.js';
import { lazy } from '../shared/lazy.js';
import { cached } from '../shared/memo.js';
import { decodeText, flawOf } from './content.js';
import { CountedCache, type Loader } from './counted-cache.js';
import { download } from './download.js';
import type { Lease } from './lease.js';
import { isMissing, missedUrls } from './missing-files.js';
import type { LoadListeners, LoadOptions } from './options.js';
import { absoluteUrl, fileNameOf } from './urls.js';

const resolving = lazy('resolveUrl', () => import('./resolve-url.js'));
const jsonFaults = lazy('explaining JSON errors', () => import('./json-fault.js'));

/** A file's bytes, with readers that throw the error `code` of the kind of file that was expected. */
export class LoadedFile {
  #json: unknown;

  constructor(
    /** How messages name the file. */
    readonly name: string,
    /** Where the bytes came from, after `resolveUrl` and redirects. */
    readonly url: string,
    readonly bytes: Uint8Array<ArrayBuffer>,
    private readonly fetchedUrl = url,
  ) {}

  /** An error about this file. `flaw` is the rest of a sentence that starts with its name, with the cause and the remedy. */
  error(code: ErrorCode, flaw: string, cause?: unknown): SpineStageError {
    return new SpineStageError(code, `${this.name} ${flaw}`, { url: this.url, cause });
  }

  /** Throws for a file that nothing could read, such as an empty one, an archive or a Git LFS pointer. */
  check(code: ErrorCode): void {
    const flaw = flawOf(this.bytes);
    // With the file as its cause, a zip that is not named as one need not be fetched again.
    if (flaw) throw this.error(code, flaw, this);
  }

  text(code: ErrorCode): string {
    this.check(code);
    try {
      return decodeText(this.bytes, true);
    } catch (cause) {
      throw this.error(code, 'is not UTF-8 text, or is damaged. Save it as UTF-8.', cause);
    }
  }

  /** Parsed once and shared between holders, who must not change it. */
  async json(code: ErrorCode): Promise<unknown> {
    if (this.#json !== undefined) return this.#json;
    const text = this.text(code);
    try {
      return (this.#json = JSON.parse(text) as unknown);
    } catch (cause) {
      const fault = await jsonFaults
        .load()
        .then(({ describeJsonFault }) => describeJsonFault(text))
        .catch(() => `(${clauseOf(cause)}). Export it again.`);
      throw this.error(code, `is not valid JSON ${fault}`, cause);
    }
  }

  /** The URLs that this file's paths may be relative to, likeliest first. `asked` is the URL that was requested. */
  bases(asked: string): [string, ...string[]] {
    const url = absoluteUrl(asked);
    // A redirect may have moved the whole folder, or led to a signed link for this file alone.
    return url === this.fetchedUrl && url !== this.url ? [this.url, url] : [url];
  }
}

/** A file, and the URL that was requested. */
export interface FoundFile {
  url: string;
  file: LoadedFile;
}

/** The folders whose files are at hand, such as those of open zips. The first with a URL's origin answers for it. */
export const mounts: { origin: string; open(url: string): LoadedFile }[] = [];

/**
 * Acquires from a cache by the URL that `resolveUrl` gives. The resolver is asked once while the value is
 * held, and resolvers that agree share it.
 */
export function acquireResolved<T>(
  cache: CountedCache<T>,
  [url, ...variant]: readonly [string, ...unknown[]],
  options: LoadOptions & LoadListeners,
  loaderFor: (resolved: string | LoadedFile) => Loader<T>,
): Promise<Lease<T>> {
  const { resolveUrl } = options;
  const mount = mounts.find(({ origin }) => url.startsWith(`${origin}/`));
  if (mount)
    return cache.acquire([url, ...variant], options, async (...load) => loaderFor(mount.open(url))(...load));
  if (!resolveUrl) return cache.acquire([url, ...variant], options, loaderFor(url));
  return cache.acquire([url, ...variant], options, async (shared, scope) => {
    const { resolve } = await resolving.load();
    const resolved = await resolve(url, resolveUrl);
    if (typeof resolved !== 'string')
      return loaderFor(new LoadedFile(fileNameOf(url), url, resolved))(shared, scope);
    const direct = { ...shared, resolveUrl: undefined };
    return scope.hold(acquireResolved(cache, [resolved, ...variant], direct, loaderFor));
  });
}

const files = /* @__PURE__ */ new CountedCache<LoadedFile>();

/** Fetches a file once, however many hold it. `name` replaces the file's own name in messages. */
export async function loadFile(
  src: string,
  options: LoadOptions & Pick<LoadListeners, 'onFirstBytes'> & { name?: string } = {},
): Promise<Lease<LoadedFile>> {
  const url = absoluteUrl(src);
  const name = options.name ?? fileNameOf(url);
  return acquireResolved(files, [url], { ...options, forceCanvas: false }, (resolved) => async (shared) => {
    if (typeof resolved !== 'string') return resolved;
    const { bytes, url: finalUrl } = await download(resolved, name, shared);
    return new LoadedFile(name, finalUrl, bytes, resolved);
  }).catch((error: unknown) => {
    if (options.signal && isMissing(error)) cached(missedUrls, options.signal, () => []).push(url);
    throw error;
  });
}
