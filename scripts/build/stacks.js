import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { particleEmitter } from './particle-emitter.js';
import { ESBUILD_OPTIONS, ROOT } from './shared.js';
import { SHORT_PRIVATE_NAMES, assertNoPrivateNameInString, squeeze } from './squeeze.js';
import { lazyChunksFollowEntry, shortenChains } from './stacks/chunks.js';
import { deepPixiImports } from './stacks/deep-imports.js';
import { licencesOf } from './stacks/licences.js';
import { assertSingleCopies, onePixi } from './stacks/one-copy.js';
import { applyPatches, assertAllApplied } from './stacks/patches.js';
import { PIXI_PATCHES } from './stacks/pixi-patches.js';
import { PIXI8_PRUNING } from './stacks/pixi8-pruning.js';
import { freshStamp, writeStamp } from './stacks/stamps.js';

const MAJORS = [4, 5, 6, 7, 8];
const PATCHES = [...PIXI_PATCHES, ...PIXI8_PRUNING];

/** Builds `dist/stacks/pixiN/` unless it is up to date, and returns the files that went into it. */
async function buildStack(major) {
  const name = `pixi${major}`;
  const stamp = freshStamp(name);
  if (stamp) return stamp.inputs;

  const entry = join(ROOT, 'src/bundles', name, 'index.ts');
  const outdir = join(ROOT, 'dist/stacks', name);
  const { metafile, outputFiles } = await build({
    ...ESBUILD_OPTIONS,
    entryPoints: [entry],
    outdir,
    splitting: true,
    minify: true,
    ...(major === 8 && SHORT_PRIVATE_NAMES),
    metafile: true,
    write: false,
    legalComments: 'none',
    alias: { path: 'path-browserify' },
    define: { global: 'globalThis' },
    plugins: [
      lazyChunksFollowEntry(entry),
      particleEmitter(),
      major === 8 ? deepPixiImports(PATCHES) : onePixi(major),
      applyPatches(PATCHES),
    ],
  });
  const inputs = Object.keys(metafile.inputs).filter((input) => !input.includes(':'));
  assertSingleCopies(major, inputs);

  const files = shortenChains(outputFiles, metafile);
  for (const [file, code] of major === 8 ? files : []) {
    assertNoPrivateNameInString(file, code);
    files.set(file, squeeze(file, code).code);
  }
  files.set('LICENSES.txt', licencesOf(metafile));
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  for (const [file, text] of files) writeFileSync(join(outdir, file), text);
  writeStamp(name, { inputs, outputs: [...files.keys()].map((file) => join(outdir, file)) });
  return inputs;
}

/** One bundle per Pixi major, from the real packages, for the elements to load on demand. */
export async function buildStacks() {
  const inputs = await Promise.all(MAJORS.map(buildStack));
  assertAllApplied(PATCHES, inputs.flat());
}
