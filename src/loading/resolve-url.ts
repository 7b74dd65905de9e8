import { SpineStageError, clauseOf } from '../shared/errors.js';
import { enforceFileSize } from '../shared/limits.js';
import { MissingFileError } from './missing-files.js';
import type { UrlResolver } from './options.js';
import { absoluteUrl, fileNameOf } from './urls.js';

/** Asks a page's `resolveUrl` for a file, and gives the URL to fetch it from, or its bytes. */
export async function resolve(
  url: string,
  resolveUrl: UrlResolver,
): Promise<string | Uint8Array<ArrayBuffer>> {
  try {
    const resolved = (await resolveUrl(url)) ?? url;
    // Not `instanceof`: a file may come from another frame.
    if (typeof resolved === 'object' && 'stream' in resolved) return readBlob(resolved, url);
    if (resolved !== false) return absoluteUrl(String(resolved));
  } catch (cause) {
    const message = `resolveUrl failed for ${fileNameOf(url)}: ${clauseOf(cause)}. Have it return a URL, or nothing.`;
    throw new MissingFileError('callback', message, { url, cause });
  }
  const message = `${fileNameOf(url)} was not found among the files given. Add it, or check its name.`;
  throw new MissingFileError('not-found', message, { url });
}

/** A file that `resolveUrl` handed over. It is not fetched, so a Content-Security-Policy has no say. */
async function readBlob(blob: Blob, url: string): Promise<Uint8Array<ArrayBuffer>> {
  const name = fileNameOf(url);
  enforceFileSize(blob.size, name, url);
  const buffer = await blob.arrayBuffer().catch((cause: unknown) => {
    const message = `${name} cannot be read: it has changed or moved since it was chosen. Choose it again.`;
    throw new SpineStageError('not-found', message, { url, cause });
  });
  return new Uint8Array(buffer);
}
