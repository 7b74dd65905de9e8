import type { ExportToRead } from '../ports/index.js';

/** Bytes. `total` grows when a file turns out to name others. */
export interface Progress {
  loaded: number;
  total: number;
}

type Resolution = string | Blob | false | undefined;

/**
 * Takes each file's absolute URL, and returns the URL to fetch, or the file itself as a `Blob`. `undefined` keeps
 * the URL, and `false` means that there is no such file.
 */
export type UrlResolver = (url: string) => Resolution | Promise<Resolution>;

export interface LoadOptions {
  /** Aborting rejects with the signal's reason. Once loaded, only `release()` frees the result. */
  signal?: AbortSignal;
  /** As on `<img>`: `use-credentials` sends cookies to other origins. */
  crossOrigin?: string | null;
  resolveUrl?: UrlResolver;
  /** Images are for Canvas 2D, and so may be larger than the GPU takes. */
  forceCanvas?: boolean;
  /** Bypasses our cache and the browser's. Loads given the same symbol still share what they fetch. */
  fresh?: boolean | symbol;
  onProgress?: (progress: Progress) => void;
  /** Called while requests are queued. Requests for which this returns true go first. */
  isInView?: () => boolean;
}

export type VersionListener = (version: string | undefined, binary: boolean) => void;

/** Hears of an export as soon as its version is known, and again with its `skeleton`, so that code can download beside its files. */
export type ExportListener = (
  exported: ExportToRead & { version: string | undefined; binary: boolean },
) => void;

/** The callbacks of one holder of a shared load. */
export interface LoadListeners extends Pick<LoadOptions, 'onProgress' | 'isInView'> {
  /** The start of the file, while the rest is on its way. */
  onFirstBytes?: (bytes: Uint8Array) => void;
  onExport?: ExportListener;
}

/** The options that a load passes on to its sub-loads. */
export function inherited(
  { crossOrigin, resolveUrl, forceCanvas, fresh, isInView }: LoadOptions,
  signal: AbortSignal,
): LoadOptions {
  return {
    signal,
    crossOrigin,
    resolveUrl,
    forceCanvas,
    isInView,
    fresh: fresh === true ? Symbol('fresh') : fresh,
  };
}
