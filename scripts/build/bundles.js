import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { litOnServers } from './lit-on-servers.js';
import { minifyStyles } from './minify-styles.js';
import { particleEmitter } from './particle-emitter.js';
import { ESBUILD_OPTIONS, ROOT, externalStacks } from './shared.js';
import { spineCores } from './spine-cores.js';
import { squeeze } from './squeeze.js';
import { lazyChunksFollow, withImportsCompleted } from './stacks/chunks.js';

const ELEMENT_ENTRIES = {
  elements: 'elements/entries/elements.ts',
  'elements-classes': 'elements/entries/classes.ts',
  'elements-pixi8': 'elements/index.ts',
};

/** Lazy chunks that match never run before a module, and so may take what they share with it from its chunk. */
const CHUNK_BASES = [
  [/./, 'elements/classes.ts'],
  [
    /src\/(spine|playback|layout|loading\/search)\/|elements\/spine-(anim|asset|bone|slot)\/|upgrade|unflagged|painter|baking|libgdx|canvas-pen/,
    'src/bundles/skeletons.ts',
  ],
  [/no-pixi\/|baking/, 'src/bundles/no-pixi.ts'],
];

/** The few lines that two entries share are copied into each, which saves a request. */
const copiedIntoEntries = {
  name: 'copied-into-entries',
  setup(build) {
    build.onResolve({ filter: /^\.\.\/(index|\.\.\/src\/bundles\/older-stacks)\.js$/ }, (args) =>
      args.resolveDir === join(ROOT, 'elements/entries')
        ? {
            path: join(args.resolveDir, args.path.replace(/js$/, 'ts')),
            suffix: `?${basename(args.importer)}`,
          }
        : undefined,
    );
  },
};

/** Tells a user's bundler to leave the import of a computed URL alone. Minifiers drop such comments from the source. */
const withComputedImportsMarked = (code) =>
  code.replace(/\bimport\((?=[\w$]+\))/g, 'import(/* @vite-ignore */ /* webpackIgnore: true */');

function removeChunks(prefix) {
  const dist = join(ROOT, 'dist');
  const names = existsSync(dist) ? readdirSync(dist) : [];
  for (const name of names.filter((name) => name.startsWith(prefix))) rmSync(join(dist, name));
}

/** The entry points for games. They share chunks, so a class is the same class from any of them. */
export async function buildLibrary() {
  removeChunks('lib-');
  const { metafile, outputFiles } = await build({
    ...ESBUILD_OPTIONS,
    write: false,
    entryPoints: ['src/*.ts'],
    outdir: 'dist',
    chunkNames: 'lib-[hash]',
    splitting: true,
    external: ['pixi.js', '@esotericsoftware/*'],
    metafile: true,
    plugins: [particleEmitter(), ...spineCores()],
  });
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  // No chunk has side effects, and a user's bundler warns of each import that is there only for them.
  for (const { path, text } of outputFiles)
    writeFileSync(path, text.replace(/^import "\.\/lib-\w+\.js";\n/gm, ''));
  return metafile;
}

/** `dist/elements.js`, with no bare import left in it, so a page needs no import map. */
export async function buildElements() {
  removeChunks('elements-');
  const { metafile, outputFiles } = await build({
    ...ESBUILD_OPTIONS,
    entryPoints: ELEMENT_ENTRIES,
    outdir: 'dist',
    chunkNames: 'elements-[name]-[hash]',
    splitting: true,
    // The lines stay short until `squeeze`, so that a rewritten import moves little of the source map.
    minifySyntax: true,
    minifyIdentifiers: true,
    sourcemap: 'external',
    write: false,
    metafile: true,
    legalComments: 'none',
    plugins: [
      externalStacks('./stacks'),
      copiedIntoEntries,
      lazyChunksFollow(CHUNK_BASES),
      minifyStyles(),
      litOnServers(),
      ...spineCores(),
    ],
  });
  const files = withImportsCompleted(outputFiles, metafile, 'elements.js');
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  for (const name of [...files.keys()].filter((name) => name.endsWith('.js'))) {
    const { code, map } = squeeze(name, files.get(name), files.get(`${name}.map`));
    writeFileSync(
      join(ROOT, 'dist', name),
      `${withComputedImportsMarked(code)}\n//# sourceMappingURL=${name}.map\n`,
    );
    writeFileSync(join(ROOT, 'dist', `${name}.map`), map);
  }
  return metafile;
}
