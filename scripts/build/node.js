import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, externalStacks } from './bundle.js';
import { ROOT } from './shared.js';
import { spineCores } from './spine-cores.js';

const BROWSER = join(ROOT, 'node/headless/browser.ts');
/** The globals that `src/` takes from a browser, and that module has in their place. */
const GLOBALS = [
  'AbortController',
  'DOMMatrix',
  'FontFace',
  'ImageData',
  'OffscreenCanvas',
  'Path2D',
  'VideoFrame',
  'createImageBitmap',
  'document',
  'navigator',
  'window',
];

/** Each module of `node/entries/` as `dist/node/<name>.js`, with its own copy of the loader and the cores. */
export function buildNode() {
  rmSync(join(ROOT, 'dist/node'), { recursive: true, force: true });
  const { optionalDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return bundle({
    input: readdirSync(join(ROOT, 'node/entries')).map((name) => `node/entries/${name}`),
    platform: 'node',
    resolve: { mainFields: ['module', 'main'] },
    external: Object.keys(optionalDependencies),
    transform: { inject: Object.fromEntries(GLOBALS.map((name) => [name, [BROWSER, name]])) },
    plugins: [externalStacks('../stacks'), spineCores()],
    output: { dir: 'dist/node', chunkFileNames: 'chunk-[name]-[hash].js' },
  });
}
