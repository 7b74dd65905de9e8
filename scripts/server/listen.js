import { once } from 'node:events';
import { createServer } from 'node:http';
import { answer } from './static-files.js';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Serves a request handler to this machine alone. Port 0 takes any free one. */
export async function listen(handler, port = 0) {
  const server = createServer((request, response) => {
    // A web page can point a name of its own at 127.0.0.1, but the request then carries that name.
    if (LOOPBACK_HOST.test(request.headers.host)) handler(request, response);
    else answer(response, 403);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
