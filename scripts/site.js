// Writes the manual and the demos as static files. Every link is relative, so any host serves them under any path.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildArt } from '../art/build.js';
import { buildCode } from './build/code.js';
import { BUILT_FOLDERS, FIRST_PAGE, ownFiles } from './site/contents.js';

/** Tells a folder that this script wrote, and so may empty, from one that holds something else. */
const MARK = '.spine-stage-site';

const { values } = parseArgs({
  options: { out: { type: 'string', default: 'site' }, built: { type: 'boolean' } },
});
const out = resolve(values.out);
if (existsSync(out) && readdirSync(out).length && !existsSync(join(out, MARK))) {
  console.error(`${out} holds other files. Give an empty folder with \`npm run site -- --out <folder>\`.`);
  process.exit(1);
}

await Promise.all([values.built || buildCode(), buildArt()]);
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
writeFileSync(join(out, MARK), '');
// GitHub Pages would otherwise drop the files whose names start with an underscore.
writeFileSync(join(out, '.nojekyll'), '');
writeFileSync(
  join(out, 'index.html'),
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>spine-stage</title>
<meta http-equiv="refresh" content="0; url=${FIRST_PAGE}"><a href="${FIRST_PAGE}">spine-stage</a>\n`,
);

const isServed = (path) => !/[/\\]dist[/\\]types$/.test(path);
for (const { path, source } of ownFiles())
  cpSync(source, join(out, path), { recursive: true, filter: isServed });
for (const { path, build } of BUILT_FOLDERS) await build(join(out, path));
console.log(`The site is in ${out}`);
