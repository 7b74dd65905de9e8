import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { particleEmitter } from './particle-emitter.js';
import { ESBUILD_OPTIONS, ROOT, externalStacks } from './shared.js';

function removeChunks(prefix) {
  const dist = join(ROOT, 'dist');
  const names = existsSync(dist) ? readdirSync(dist) : [];
  for (const name of names.filter((name) => name.startsWith(prefix))) rmSync(join(dist, name));
}

/** The entry points for games. They share chunks, so a class is the same class from any of them. */
export async function buildLibrary() {
  removeChunks('lib-');
  await build({
    ...ESBUILD_OPTIONS,
    entryPoints: ['src/*.ts'],
    outdir: 'dist',
    chunkNames: 'lib-[hash]',
    splitting: true,
    external: ['pixi.js', '@esotericsoftware/*'],
    plugins: [particleEmitter()],
  });
}

/** `dist/elements.js`, with no bare import left in it, so a page needs no import map. */
export async function buildElements() {
  removeChunks('elements-');
  await build({
    ...ESBUILD_OPTIONS,
    entryPoints: { elements: 'elements/index.ts' },
    outdir: 'dist',
    chunkNames: 'elements-[name]-[hash]',
    splitting: true,
    minify: true,
    sourcemap: true,
    plugins: [externalStacks('./stacks')],
  });
}
