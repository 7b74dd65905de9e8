import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { particleEmitter } from './particle-emitter.js';
import { patchPackages } from './patches.js';
import { ESBUILD_OPTIONS, ROOT } from './shared.js';
import { squeeze } from './squeeze.js';
import { lazyChunksFollow, shortenChains } from './stacks/chunks.js';
import { deepPixiImports } from './stacks/deep-imports.js';
import { licencesOf } from './stacks/licences.js';
import { assertSingleCopies, onePixi } from './stacks/one-copy.js';
import { isFresh, writeStamp } from './stacks/stamps.js';

const MAJORS = [4, 5, 6, 7, 8];

/** Builds `dist/stacks/pixiN/` unless it is up to date. */
async function buildStack(major) {
  const name = `pixi${major}`;
  if (isFresh(name)) return;

  const entry = `src/bundles/${name}/index.ts`;
  const outdir = join(ROOT, 'dist/stacks', name);
  const { metafile, outputFiles } = await build({
    ...ESBUILD_OPTIONS,
    entryPoints: [entry],
    outdir,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
    legalComments: 'none',
    alias: { path: 'path-browserify' },
    define: { global: 'globalThis' },
    plugins: [
      lazyChunksFollow([[/./, entry]]),
      particleEmitter(),
      major === 8 ? deepPixiImports() : onePixi(major),
      patchPackages('pixi'),
    ],
  });
  const inputs = Object.keys(metafile.inputs).filter((input) => !input.includes(':'));
  assertSingleCopies(major, inputs);

  const files = shortenChains(outputFiles, metafile);
  for (const [file, code] of major === 8 ? files : []) files.set(file, squeeze(file, code).code);
  files.set('LICENSES.txt', licencesOf(metafile));
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  for (const [file, text] of files) writeFileSync(join(outdir, file), text);
  writeStamp(name, { inputs, outputs: [...files.keys()].map((file) => join(outdir, file)) });
}

/** One bundle per Pixi major, from the real packages, for the elements to load on demand. */
export async function buildStacks() {
  await Promise.all(MAJORS.map(buildStack));
}
