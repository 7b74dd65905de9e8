import { SpineStageError, messageOf } from '../shared/errors.js';
import { enforceLimit } from '../shared/limits.js';
import { HEAD_BYTES, isHtml } from './content.js';
import { MissingFileError } from './missing-files.js';
import type { LoadListeners, LoadOptions } from './options.js';
import { isOpaque, withoutQuery } from './urls.js';

/** Gives a file's bytes and its URL after redirects, or throws an error that calls it `name` and says why not. */
export async function download(url: string, name: string, options: LoadOptions & LoadListeners) {
  const { signal, crossOrigin, fresh } = options;
  const response = await fetch(url, {
    signal,
    credentials: crossOrigin === 'use-credentials' ? 'include' : 'same-origin',
    cache: fresh ? 'reload' : 'default',
  }).catch((cause: unknown) => {
    signal?.throwIfAborted();
    throw unreachable(url, name, cause);
  });
  if (!response.ok) throw refused(url, name, response.status);

  const bytes = await readBody(response, url, name, options);
  if (isHtml(bytes)) {
    throw new MissingFileError(
      'not-found',
      `${name} was not found: ${shown(url)} answers with an HTML page, as many servers do for a ` +
        'missing file. Check the path, and that the file is deployed.',
      { url },
    );
  }
  return { bytes, url: response.redirected ? response.url : url };
}

async function readBody(
  response: Response,
  url: string,
  name: string,
  { signal, onProgress, onFirstBytes }: LoadOptions & LoadListeners,
): Promise<Uint8Array<ArrayBuffer>> {
  // A compressed response declares fewer bytes than it gives.
  const declared = Number(response.headers.get('content-length')) || 0;
  const reader = response.body?.getReader();
  const chunks: Uint8Array[] = [];
  let loaded = 0;
  while (reader) {
    const total = Math.max(declared, loaded);
    enforceLimit('bytesPerFile', total, name, { url });
    if (total) onProgress?.({ loaded, total });
    const { value } = await reader.read().catch((cause: unknown) => {
      signal?.throwIfAborted();
      const message = `${name} was cut off: the connection broke while it downloaded. Try again.`;
      throw new SpineStageError('network', message, { url, cause });
    });
    if (!value) break;
    chunks.push(value);
    if (loaded < HEAD_BYTES) onFirstBytes?.(join(chunks, Math.min(loaded + value.length, HEAD_BYTES)));
    loaded += value.length;
  }
  if (loaded < declared || !loaded) onProgress?.({ loaded, total: loaded });
  return join(chunks, loaded);
}

function join(chunks: readonly Uint8Array[], length: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk.subarray(0, length - offset), offset);
    offset += chunk.length;
  }
  return bytes;
}

/** A query may hold a signature, which does not belong in a message that the page shows. */
const shown = (url: string) => (isOpaque(url) ? 'it' : withoutQuery(url));

function refused(url: string, name: string, status: number): SpineStageError {
  const answer = `${shown(url)} answers ${status}`;
  if (status === 404 || status === 410) {
    const remedy = /\.(atlas|skel|fnt)$/i.test(name) ? ', and that the server serves this extension' : '';
    const message = `${name} was not found: ${answer}. Check the path and its letter case${remedy}.`;
    return new MissingFileError('not-found', message, { url });
  }
  if ([400, 401, 403].includes(status)) {
    const remedy =
      'Check the path, the signature if it has one, and crossorigin="use-credentials" for cookies.';
    return new MissingFileError('network', `${name} was refused: ${answer}. ${remedy}`, { url });
  }
  const message = `${name} did not load: ${answer}. Check the server, then try again.`;
  return new SpineStageError('network', message, { url });
}

/** Browsers keep the reason for a failed fetch from scripts, so it is told from the URL. */
function unreachable(url: string, name: string, cause: unknown): SpineStageError {
  const { protocol, origin } = new URL(url);
  const explain = (why: string, Kind = SpineStageError) =>
    new Kind('network', `${name} did not load: ${why}`, { url, cause });

  if (protocol === 'file:') {
    const remedy = 'Serve the folder over HTTP, as with "npx serve", and open it there.';
    return explain(`browsers do not let a page fetch file: URLs. ${remedy}`);
  }
  if (isOpaque(url))
    return explain(
      `it is revoked or malformed, or the Content-Security-Policy lacks "connect-src ${protocol}".`,
    );
  if (typeof location !== 'undefined' && origin !== location.origin) {
    return explain(
      `${origin} is out of reach, or does not allow this page by CORS. ` +
        `Have it send "Access-Control-Allow-Origin: ${location.origin}", or serve the file from this origin.`,
      MissingFileError,
    );
  }
  return explain(`${origin} did not answer (${messageOf(cause)}). Check the connection, then try again.`);
}
