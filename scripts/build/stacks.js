import { existsSync } from 'node:fs';
import { build } from 'esbuild';
import { ESBUILD_OPTIONS } from './shared.js';

export async function buildStacks() {
  const majors = [4, 5, 6, 7, 8].filter((major) => existsSync(`src/stacks/pixi${major}/index.ts`));
  for (const major of majors) {
    const entryPoints = [`src/stacks/pixi${major}/index.ts`];
    await build({ ...ESBUILD_OPTIONS, entryPoints, outdir: `dist/stacks/pixi${major}`, splitting: true });
  }
}
