import { createReadStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { STATUS_CODES } from 'node:http';
import { extname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';

const TEXT = 'text/plain; charset=utf-8';
const TYPES = new Map(
  Object.entries({
    '.html': 'text/html; charset=utf-8',
    '.css': 'text/css; charset=utf-8',
    '.js': 'text/javascript; charset=utf-8',
    '.mjs': 'text/javascript; charset=utf-8',
    '.json': 'application/json',
    '.map': 'application/json',
    '.xml': 'application/xml',
    '.atlas': TEXT,
    '.fnt': TEXT,
    '.txt': TEXT,
    '.png': 'image/png',
    '.jpg': 'image/jpeg',
    '.jpeg': 'image/jpeg',
    '.webp': 'image/webp',
    '.avif': 'image/avif',
    '.svg': 'image/svg+xml',
    '.wav': 'audio/wav',
    '.mp3': 'audio/mpeg',
    '.ogg': 'audio/ogg',
    '.woff2': 'font/woff2',
  }),
);

function decode(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return '';
  }
}

/** The file or folder that a URL path names. Hidden files, and links that leave the mount, do not count. */
async function locate(mounts, path) {
  const [prefix] = Object.keys(mounts)
    .filter((mount) => (mount.endsWith('/') ? `${path}/`.startsWith(mount) : path === mount))
    .sort((a, b) => b.length - a.length);
  if (prefix === undefined || !path.startsWith('/') || path.includes('//')) return undefined;
  const names = path.slice(prefix.length).split(/[/\\]/);
  if (names.some((name) => name.startsWith('.'))) return undefined;
  try {
    const root = await realpath(mounts[prefix]);
    const file = await realpath(join(root, ...names));
    const isInside = file === root || file.startsWith(join(root, sep));
    return isInside ? { file, stats: await stat(file) } : undefined;
  } catch {
    return undefined;
  }
}

/** Ends a response with nothing but its status. */
export function answer(response, status, headers) {
  response.writeHead(status, { 'content-type': TEXT, ...headers }).end(STATUS_CODES[status]);
}

/**
 * A request handler that serves `mounts` and nothing else. They map a URL path to a file, or one that
 * ends in `/` to a folder. `redirects` maps one URL path to another, and `headers` go on every file.
 */
export function staticFiles({ mounts, redirects = {}, headers = {} }) {
  return async (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return answer(response, 405, { allow: 'GET, HEAD' });
    const [encoded] = request.url.split('?');
    const query = request.url.slice(encoded.length);
    const path = decode(encoded);
    if (Object.hasOwn(redirects, path)) return answer(response, 302, { location: redirects[path] + query });

    const found = await locate(mounts, path.endsWith('/') ? `${path}index.html` : path);
    if (found?.stats.isDirectory()) {
      const name = encodeURIComponent(path.split('/').at(-1));
      return answer(response, 302, { location: `${name}/${query}` });
    }
    if (!found?.stats.isFile()) return answer(response, 404);

    const etag = `"${found.stats.size}-${found.stats.mtimeMs}"`;
    const common = { etag, 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff', ...headers };
    if (request.headers['if-none-match'] === etag) return void response.writeHead(304, common).end();
    response.writeHead(200, {
      'content-type': TYPES.get(extname(found.file).toLowerCase()) ?? 'application/octet-stream',
      'content-length': found.stats.size,
      ...common,
    });
    // A failure means that the client left or the file went. Either way the response is already closed.
    return pipeline(createReadStream(found.file), response).catch(() => undefined);
  };
}
