import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { staticFiles } from '../scripts/server/static-files.js';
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

/** Sends the folder's listing as a server-sent event, now and after each export. */
function streamListings(folder, response) {
  const closed = new AbortController();
  response.on('close', () => closed.abort());
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
  return watchFolder(folder, closed.signal, (listing) =>
    response.write(`data: ${JSON.stringify({ name: basename(folder), ...listing })}\n\n`),
  );
}

/** A request handler for the playground, with `folder` under `/folder/` and its listing at `/listing`. */
export function playgroundOn(folder) {
  const servePage = staticFiles({
    mounts: Object.fromEntries(
      PAGE.map((path) => [`/${path}`, fileURLToPath(new URL(`../${path}`, import.meta.url))]),
    ),
    redirects: { '/': '/demo/playground/?watch', '/favicon.ico': '/demo/playground/icon.svg' },
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  const serveFolder = staticFiles({
    mounts: { '/folder/': folder },
    // The folder's files are data: no page among them runs, and no other site may embed them.
    headers: { 'content-security-policy': 'sandbox', 'cross-origin-resource-policy': 'same-origin' },
  });

  return (request, response) => {
    if (request.method === 'GET' && request.url === '/listing') return streamListings(folder, response);
    return (request.url.startsWith('/folder/') ? serveFolder : servePage)(request, response);
  };
}
