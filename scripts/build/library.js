import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, removeChunks } from './bundle.js';
import { particleEmitter } from './particle-emitter.js';
import { ROOT } from './shared.js';
import { spineCores } from './spine-cores.js';

/** The entry points for games. They share chunks, so a class is the same class from any of them. */
export function buildLibrary() {
  removeChunks('lib-');
  const entries = readdirSync(join(ROOT, 'src')).filter((name) => name.endsWith('.ts'));
  return bundle({
    input: entries.map((name) => `src/${name}`),
    // By default an entry that other entries import also exports their shared code, under made-up names.
    preserveEntrySignatures: 'strict',
    external: [/^pixi\.js($|\/)/, /^@esotericsoftware\//],
    plugins: [particleEmitter(8), spineCores()],
    output: { dir: 'dist', chunkFileNames: 'lib-[hash].js' },
  });
}
