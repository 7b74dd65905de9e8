import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

/** Sends the first byte of a body, and gives a function that sends the next. */
function trickle(response, body) {
  let sent = 0;
  const drip = () => void response[sent + 1 < body.length ? 'write' : 'end'](body.subarray(sent, ++sent));
  drip();
  return drip;
}

/** What a test may do to a file, by `POST <file>?<action>`. The result is sent as JSON. */
const ACTIONS = {
  async write(file, { req, query }) {
    file.response = { ...JSON.parse(query.write), body: await buffer(req) };
  },
  /** Answers for the next requests, one each: `{ status, headers }`, `'break'`, `'stall'`, or `'trickle'`. */
  async mishaps(file, { req }) {
    file.mishaps = JSON.parse(await buffer(req));
  },
  /** Sends one more byte of a response that trickles. */
  drip: (file) => file.drip(),
  hold(file) {
    file.held ??= gate();
  },
  release(file) {
    file.held?.open();
    file.held = undefined;
  },
  requested: (file) => file.requested.opened,
  count: (file) => file.requests,
};

/** Serves, under `/files/`, what the tests publish from the page. See `publish` in the fixtures. */
export function serveFiles() {
  const files = new Map();

  return async (context, next) => {
    // Each folder has the build as `dist/`, for a page that must find none of it in WebKit's cache.
    context.path = context.path.replace(/^\/files\/[^/]+(?=\/dist\/)/, '');
    if (!context.path.startsWith('/files/')) return next();
    const path = decodeURIComponent(context.path);
    if (!files.has(path)) files.set(path, { requests: 0, requested: gate() });
    const file = files.get(path);

    if (context.method === 'POST') {
      const [action] = Object.keys(context.query);
      context.body = { result: await ACTIONS[action](file, context) };
      return undefined;
    }

    file.requests++;
    file.requested.open();
    await file.held?.opened;
    const mishap = file.mishaps?.shift();
    const response = file.response ?? { status: 404, body: 'Not found' };
    const { status = 200, headers = {}, body } = mishap?.status ? { ...mishap, body: 'No' } : response;
    context.type = extname(path) || 'bin';
    // Written directly, because the runner would mark the response as cacheable and spoil the count.
    context.respond = false;
    if (mishap === 'stall') return undefined;
    const { res } = context;
    res.writeHead(status, { 'cache-control': 'no-store', 'content-length': body.length, ...headers });
    if (mishap === 'break') res.write(body.subarray(0, 1), () => res.destroy());
    else if (mishap === 'trickle') file.drip = trickle(res, body);
    else res.end(body);
    return undefined;
  };
}

/** A reporter to put first. The loader guesses at names, so most tests meet many a 404 among their files. */
export function hideExpectedMisses() {
  return {
    reportTestFileResults({ sessionsForTestFile }) {
      for (const session of sessionsForTestFile)
        session.request404s = session.request404s.filter((url) => !/^(files|cases)\//.test(url));
    },
  };
}
