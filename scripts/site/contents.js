// What the site is made of. `npm start` serves it from where it lies, and `npm run site` copies it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/shared.js';
import { buildBenchmark } from './benchmark.js';
import { bundle } from './bundle.js';
import { buildManual, manualVersion } from './manual.js';

/** The files that the engine pages load as a game would. Some hosts drop any folder named `node_modules`. */
function packageFiles() {
  const files = JSON.parse(readFileSync(join(ROOT, 'demo/engines/packages.json'), 'utf8'));
  return files.map((file) => [
    `demo/engines/packages/${file.replaceAll('node_modules/', '')}`,
    `node_modules/${file}`,
  ]);
}

/** The repository's own files and folders, by their path in the site. */
export function ownFiles() {
  const same = ['demo/', 'dist/', 'custom-elements.json'].map((path) => [path, path]);
  return [...same, ...packageFiles()].map(([path, source]) => ({ path, source: join(ROOT, source) }));
}

/** The demo's Pixi 8 game, bundled against the built package as its author would. It shares the page's own script. */
const buildGame = (folder) =>
  bundle({ pixi8: 'demo/engines/pixi8.js' }, folder, { './page.js': '../page.js' });

/** The folders that `build(folder)` writes. One with a `version` is out of date when that changes. */
export const BUILT_FOLDERS = [
  { path: 'docs/', build: buildManual, version: manualVersion },
  { path: 'demo/engines/bundled/', build: buildGame },
  { path: 'demo/benchmark/scenes/', build: buildBenchmark },
];

export const FIRST_PAGE = 'demo/';
