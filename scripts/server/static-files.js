import { realpath, stat } from 'node:fs/promises';
import { STATUS_CODES } from 'node:http';
import { basename, isAbsolute, join, relative } from 'node:path';
import send from 'send';

/** The real path and the stats of `path` under `root`. It rejects for a hidden file, and a link to one or out of `root`. */
export async function publicFile(root, path) {
  const file = await realpath(join(root, path));
  const target = relative(await realpath(root), file);
  // `..` starts with a dot too.
  if (isAbsolute(target) || /[/\\]\./.test(`/${path}/${target}`)) throw new Error(`${path} is not public.`);
  return { file, stats: await stat(file) };
}

async function locate(mounts, path) {
  const [prefix] = Object.keys(mounts)
    .filter((mount) => (mount.endsWith('/') ? `${path}/`.startsWith(mount) : path === mount))
    .sort((a, b) => b.length - a.length);
  const rest = decodeURIComponent(path.replace(/\/$/, '/index.html').slice(prefix?.length));
  return prefix && !path.includes('//') ? publicFile(mounts[prefix], rest) : undefined;
}

/** Ends a response with nothing but its status. */
export function answer(response, status, headers) {
  response.writeHead(status, { 'content-type': 'text/plain', ...headers }).end(STATUS_CODES[status]);
}

/**
 * A request handler that serves `mounts` and nothing else. They map a URL path to a file, or one that
 * ends in `/` to a folder. `redirects` maps one URL path to another, and `headers` go on every file.
 */
export function staticFiles({ mounts, redirects = {}, headers = {} }) {
  return async (request, response) => {
    if (!['GET', 'HEAD'].includes(request.method)) return answer(response, 405, { allow: 'GET, HEAD' });
    const [, path, query] = /^([^?]*)(.*)/.exec(request.url);
    if (Object.hasOwn(redirects, path)) return answer(response, 302, { location: redirects[path] + query });

    const { file, stats } = (await locate(mounts, path).catch(() => undefined)) ?? {};
    if (stats?.isDirectory()) return answer(response, 302, { location: `${basename(path)}/${query}` });
    if (!stats?.isFile()) return answer(response, 404);

    const always = { 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' };
    response.setHeaders(new Headers({ ...always, ...headers }));
    // The mount itself may lie in a hidden folder. A date in whole seconds would miss a quick second export.
    return send(request, encodeURIComponent(file), { dotfiles: 'allow', lastModified: false }).pipe(response);
  };
}
