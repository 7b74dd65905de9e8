import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { ROOT } from '../../scripts/build/shared.js';

const SHARED = join(ROOT, '../shared');
export const CORPUS = join(SHARED, 'corpus');

function listFiles(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

/** Serves real files under `/corpus/`, `/pictures/` and `/cases/`, and at those paths themselves their lists. */
export function serveCorpus() {
  const folders = new Map(
    ['corpus', 'pictures', 'cases'].map((name) => [name, listFiles(join(SHARED, name))]),
  );
  if (!existsSync(CORPUS)) console.log(`No corpus at ${CORPUS}: the tests on real exports are skipped.`);
  return (context, next) => {
    const [, folder, ...rest] = context.path.split('/');
    const files = folders.get(folder);
    if (!files) return next();
    const path = decodeURIComponent(rest.join('/'));
    if (path === '') {
      context.body = files;
    } else if (files.includes(path)) {
      context.type = extname(path);
      context.body = createReadStream(join(SHARED, folder, path));
    }
    return undefined;
  };
}
