import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { ROOT } from '../../scripts/build/shared.js';

export const CORPUS = join(ROOT, '../shared/corpus');

function listFiles() {
  if (!existsSync(CORPUS)) return [];
  return readdirSync(CORPUS, { recursive: true })
    .filter((path) => statSync(join(CORPUS, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

/** Serves the corpus of real files under `/corpus/`, and their list as `/corpus/`. */
export function serveCorpus() {
  const files = listFiles();
  if (!files.length) console.log(`No corpus at ${CORPUS}: the tests on real exports are skipped.`);
  return (context, next) => {
    if (!context.path.startsWith('/corpus/')) return next();
    const path = decodeURIComponent(context.path.slice('/corpus/'.length));
    if (path === '') {
      context.body = files;
    } else if (files.includes(path)) {
      context.type = extname(path);
      context.body = createReadStream(join(CORPUS, path));
    }
    return undefined;
  };
}
