// POST /optimize?src=art/hero.json&tag=spine-anim&animations=run,idle&skins=red&height=600&lossless
//
// Optimises one scene of the served folder, for the playground's Export button. Only `src` is needed. It answers with
// the zip, whose name is in `content-disposition`, and with `{ bytesBefore, bytesAfter, setting }` as JSON in
// `x-spine-report`. A failure is a 4xx with the reason as text. Nothing is written, and nothing outside the folder is read.
import { answer, publicFile } from '../scripts/server/static-files.js';
import { namesIn } from './arguments.js';

const KINDS = new Map([
  ['spine-anim', 'skeleton'],
  ['spine-layout', 'layout'],
  ['sprite-anim', 'sheet'],
]);

async function optimizeFile(file, query, folder) {
  const { optimize } = await import('../dist/node/index.js');
  const [result] = await optimize(file, {
    within: folder,
    kind: KINDS.get(query.get('tag')),
    animations: namesIn(query.getAll('animations')),
    skins: namesIn(query.getAll('skins')),
    height: query.get('height') ? Number(query.get('height')) : undefined,
    lossless: query.has('lossless'),
  });
  if (result.files) return result;
  throw new Error(result.findings.find(({ level }) => level === 'error').message);
}

export function exportEndpoint(folder) {
  // One at a time, as each takes every core.
  let queue = Promise.resolve();
  return async (request, response) => {
    if (request.method !== 'POST') return answer(response, 405, { allow: 'POST' });
    // Any site can have a browser post here, but the browser then names that site.
    const { origin, host } = request.headers;
    if (origin !== undefined && origin !== `http://${host}`) return answer(response, 403);
    const query = new URL(request.url, `http://${host}`).searchParams;
    const { file, stats } = await publicFile(folder, query.get('src') ?? '').catch(() => ({}));
    if (!stats?.isFile()) return answer(response, 404);

    const optimizing = queue.then(() => optimizeFile(file, query, folder));
    queue = optimizing.catch(() => undefined);
    try {
      const { files, attributes, bytesBefore, bytesAfter, setting } = await optimizing;
      const headers = {
        'content-type': 'application/zip',
        'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(attributes.src)}`,
        'x-spine-report': JSON.stringify({ bytesBefore, bytesAfter, setting }),
      };
      response.writeHead(200, headers).end(files.get(attributes.src));
    } catch ({ message }) {
      response.writeHead(422, { 'content-type': 'text/plain; charset=utf-8' }).end(message);
    }
  };
}
