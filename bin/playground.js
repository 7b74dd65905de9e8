import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { staticFiles } from '../scripts/server/static-files.js';
import { exportEndpoint } from './export-endpoint.js';
import { watchFolder } from './watch-folder.js';

/** The parts of this package that the page is made of. */
const PAGE = [
  'demo/playground/',
  'demo/site.css',
  'demo/dom.js',
  'demo/event-log.js',
  'dist/',
  'custom-elements.json',
];

/** The names of the folders from the nearest that has this package installed down to `folder`, if one has. */
function trailTo(folder) {
  if (existsSync(join(folder, 'node_modules/spine-stage'))) return [basename(folder)];
  return folder === dirname(folder) ? undefined : trailTo(dirname(folder))?.concat(basename(folder));
}

/** The page asks again and again. A stream for each tab would use up a browser's six connections to a server. */
function listingOf(folder) {
  const look = watchFolder(folder);
  return async (request, response) => {
    const body = JSON.stringify({ name: basename(folder), trail: trailTo(folder), ...(await look()) });
    const etag = `"${createHash('sha256').update(body).digest('base64url')}"`;
    const headers = { etag, 'content-type': 'application/json', 'cache-control': 'no-cache' };
    if (request.headers['if-none-match'] === etag) response.writeHead(304, headers).end();
    else response.writeHead(200, headers).end(body);
  };
}

/** A request handler for the playground, with `folder` under `/folder/`, its listing at `/listing`, and `/optimize`. */
export function playgroundOn(folder) {
  const servePage = staticFiles({
    mounts: Object.fromEntries(
      PAGE.map((path) => [`/${path}`, fileURLToPath(new URL(`../${path}`, import.meta.url))]),
    ),
    redirects: { '/': '/demo/playground/?watch', '/favicon.ico': '/demo/playground/icon.svg' },
    // The encoder of a transparent WebM starts a worker.
    headers: { 'content-security-policy': "default-src 'self'; worker-src blob:" },
  });
  const serveFolder = staticFiles({
    mounts: { '/folder/': folder },
    // The folder's files are data: no page among them runs, and no other site may embed them.
    headers: { 'content-security-policy': 'sandbox', 'cross-origin-resource-policy': 'same-origin' },
  });
  const serveListing = listingOf(folder);
  const serveExport = exportEndpoint(folder);

  return (request, response) => {
    if (request.method === 'GET' && request.url === '/listing') return serveListing(request, response);
    if (request.url.startsWith('/optimize?')) return serveExport(request, response);
    return (request.url.startsWith('/folder/') ? serveFolder : servePage)(request, response);
  };
}
