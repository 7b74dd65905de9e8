import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.js';
import { chunkIndex } from './chunk-index.js';
import { particleEmitter } from './particle-emitter.js';
import { patchPackages } from './patches.js';
import { ROOT } from './shared.js';
import { deepPixiImports } from './stacks/deep-imports.js';
import { licencesOf } from './stacks/licences.js';
import { assertSingleCopies, onePixi } from './stacks/one-copy.js';
import { isFresh, writeStamp } from './stacks/stamps.js';

const MAJORS = [4, 5, 6, 7, 8];

/** Builds `dist/stacks/pixiN/` unless it is up to date. */
async function buildStack(major) {
  const name = `pixi${major}`;
  if (isFresh(name)) return;

  const dir = join(ROOT, 'dist/stacks', name);
  rmSync(dir, { recursive: true, force: true });
  const chunks = await bundle({
    input: { index: `src/bundles/${name}-stack.ts` },
    resolve: { alias: { path: 'path-browserify' } },
    transform: { define: { global: 'globalThis' } },
    plugins: [
      particleEmitter(major),
      major === 8 ? deepPixiImports() : onePixi(major),
      patchPackages('pixi'),
      chunkIndex(),
    ],
    output: { dir, minify: true },
  });
  const inputs = chunks.flatMap(({ moduleIds }) => moduleIds).filter((id) => id.startsWith(ROOT));
  assertSingleCopies(major, inputs);
  writeFileSync(join(dir, 'LICENSES.txt'), licencesOf(chunks));
  writeStamp(name, { inputs, outputs: chunks.map(({ fileName }) => join(dir, fileName)) });
}

/** One bundle per Pixi major, from the real packages, for the elements to load on demand. */
export async function buildStacks() {
  await Promise.all(MAJORS.map(buildStack));
}
