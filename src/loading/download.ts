import { SpineStageError } from '../shared/errors.js';
import { enforceFileSize } from '../shared/limits.js';
import { HEAD_BYTES, isHtml } from './content.js';
import { headless } from './headless.js';
import { MissingFileError } from './missing-files.js';
import type { LoadListeners, LoadOptions } from './options.js';
import { queueFor } from './request-queue.js';
import { STALL_SECONDS, RetryableError, retryAfterOf, retrying } from './retry.js';
import { isOpaque, withoutQuery } from './urls.js';

type DownloadOptions = LoadOptions & LoadListeners;

const CHECK_CONNECTION = 'Check the connection, then try again.';
const TRANSIENT_STATUSES = [408, 429, 502, 503, 504];
/** CORS hides a wrong guess at a name behind the same failure as a broken connection, and guesses must be quick. */
const CROSS_ORIGIN_WAIT_SECONDS = [0.1, 0.25];

/** Returns a file's bytes and its URL after redirects. Errors call the file `name`. */
export async function download(url: string, name: string, options: DownloadOptions) {
  // An inlined zip is not fetched, so a page with no `connect-src` plays it.
  const [, base64] = /^data:application\/zip;base64,([\w+/]*)/.exec(url) ?? [];
  if (base64) return { bytes: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)), url };
  // An answer that an `<img>` left in the cache has no CORS headers, so a second try goes past the cache.
  const attempt = (isRetry: boolean) =>
    requestWithWatchdog(url, name, isRetry ? { ...options, fresh: true } : options);
  return retrying(attempt, options.signal);
}

/** One try, aborted when no byte comes for too long. Time spent queued behind moving downloads does not count. */
async function requestWithWatchdog(url: string, name: string, options: DownloadOptions) {
  const queue = queueFor(url);
  const controller = new AbortController();
  const { signal } = controller;
  options.signal?.addEventListener('abort', () => controller.abort(options.signal?.reason));

  let [isAnswered, quietSeconds, arrivals] = [false, 0, queue.arrivals];
  const watchdog = setInterval(() => {
    if (!isAnswered && queue.isCrowded && queue.arrivals !== arrivals) quietSeconds = 0;
    arrivals = queue.arrivals;
    if (++quietSeconds <= STALL_SECONDS) return;
    const message = `${name} did not load: ${shown(url)} sent nothing for ${STALL_SECONDS} seconds. ${CHECK_CONNECTION}`;
    controller.abort(
      new RetryableError(new SpineStageError('network', message, { url }), { lost: quietSeconds }),
    );
  }, 1000);
  const onArrival = () => {
    [isAnswered, quietSeconds] = [true, 0];
    queue.arrivals++;
  };
  try {
    return await queue.run(
      () => request(url, name, { ...options, signal }, onArrival),
      signal,
      options.isInView,
    );
  } finally {
    clearInterval(watchdog);
  }
}

async function request(url: string, name: string, options: DownloadOptions, onArrival: () => void) {
  const { signal, crossOrigin, fresh } = options;
  const hasCookies = crossOrigin === 'use-credentials';
  const response = await (headless()?.fetch ?? fetch)(url, {
    signal,
    credentials: hasCookies ? 'include' : 'same-origin',
    cache: fresh ? 'reload' : 'default',
  }).catch((cause: unknown) => {
    signal?.throwIfAborted();
    throw unreachable(url, name, cause, hasCookies);
  });
  onArrival();
  // An iOS web view answers for a local file with the status 0.
  if (response.status && !response.ok) throw refused(url, name, response);

  const bytes = await readBody(response, url, name, options, onArrival);
  if (!response.status && !bytes.length) throw refused(url, name, response);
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
  { signal, onProgress, onFirstBytes }: DownloadOptions,
  onArrival: () => void,
): Promise<Uint8Array<ArrayBuffer>> {
  // A compressed response declares fewer bytes than it gives.
  const declared = Number(response.headers.get('content-length')) || 0;
  const reader = response.body?.getReader();
  const chunks: Uint8Array[] = [];
  let loaded = 0;
  while (reader) {
    const total = Math.max(declared, loaded);
    enforceFileSize(total, name, url);
    if (total) onProgress?.({ loaded, total });
    const { value } = await reader.read().catch((cause: unknown) => {
      signal?.throwIfAborted();
      const message = `${name} was cut off: the connection broke while it downloaded. Try again.`;
      throw new RetryableError(new SpineStageError('network', message, { url, cause }));
    });
    if (!value) break;
    onArrival();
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

function refused(url: string, name: string, { status, headers, type }: Response): Error {
  const answer = `${shown(url)} answers ${status}`;
  if ([0, 404, 410].includes(status)) {
    const remedy = /\.(atlas|skel|fnt)$/i.test(name) ? ', and that the server serves this extension' : '';
    const message = `${name} was not found: ${answer}. Check the path and its letter case${remedy}.`;
    return new MissingFileError('not-found', message, { url });
  }
  if ([400, 401, 403].includes(status)) {
    const remedy =
      'Check the path, the signature if it has one, and crossorigin="use-credentials" for cookies.';
    return new MissingFileError('network', `${name} was refused: ${answer}. ${remedy}`, { url });
  }
  const mayHideWait = type === 'cors' && [429, 503].includes(status) && !headers.has('retry-after');
  const remedy = mayHideWait
    ? 'CORS hides how long it asks to wait. Have it send "Access-Control-Expose-Headers: Retry-After".'
    : 'Check the server, then try again.';
  const error = new SpineStageError('network', `${name} did not load: ${answer}. ${remedy}`, { url });
  return TRANSIENT_STATUSES.includes(status)
    ? new RetryableError(error, { asked: retryAfterOf(headers) })
    : error;
}

/** Browsers hide the reason for a failed fetch from scripts, so the error infers it from the URL. */
function unreachable(url: string, name: string, cause: unknown, hasCookies: boolean): Error {
  const { protocol, origin } = new URL(url);
  const explain = (why: string, Kind = SpineStageError) =>
    new Kind('network', `${name} did not load: ${why}`, { url, cause });

  if (protocol === 'file:') {
    const remedy = 'Serve the folder over HTTP, as with "npx serve", and open it there.';
    return explain(`browsers do not let a page fetch file: URLs. ${remedy}`, MissingFileError);
  }
  if (isOpaque(url))
    return explain(
      `it is revoked or malformed, or the Content-Security-Policy lacks "connect-src ${protocol}".`,
    );
  if (!/^https?:/.test(protocol))
    return explain(`the browser could not fetch this ${protocol} URL. Check its spelling.`, MissingFileError);
  if (globalThis.navigator?.onLine === false) return explain(`the browser is offline. ${CHECK_CONNECTION}`);
  if (typeof location !== 'undefined' && origin !== location.origin) {
    const forCookies = hasCookies ? ', and not "*", with "Access-Control-Allow-Credentials: true"' : '';
    const error = explain(
      `${origin} is out of reach, or does not allow this page by CORS. ` +
        `Have it send "Access-Control-Allow-Origin: ${location.origin}"${forCookies}, or serve the file from this origin.`,
      MissingFileError,
    );
    return new RetryableError(error, { waits: CROSS_ORIGIN_WAIT_SECONDS });
  }
  return new RetryableError(explain(`the server did not answer. ${CHECK_CONNECTION}`));
}
