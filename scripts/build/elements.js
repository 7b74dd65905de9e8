import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { bundle, externalStacks, removeChunks } from './bundle.js';
import { chunkIndex } from './chunk-index.js';
import { copies } from './copies.js';
import { flatEntries } from './flat-entries.js';
import { litOnServers } from './lit-on-servers.js';
import { minifyStyles } from './minify-styles.js';
import { ROOT } from './shared.js';
import { solverStandIns, spineCores } from './spine-cores.js';

/** A Spine core, without its two readers, or the solvers that it loads apart. */
const coreOf = (minor) =>
  new RegExp(
    `cores/spine-${minor}\\.ts|(spine-core|runtime)-${minor}/(?!.*(Skeleton(Json|Binary)|(Path|Physics)Constraint\\.))`,
  );

/**
 * Many small files compress worse than a few large ones, and take more round trips. So each group is one chunk: the
 * modules that match, with all that they import and no earlier group has. Rolldown cuts the rest by itself.
 */
const GROUPS = {
  core: /elements\/(define|base\/drawable-element)\.ts|src\/loading\/(load-image|load-group|zip\/file-or-zip)\.ts/,
  'spine-anim': /elements\/spine-anim\.ts/,
  'sprite-anim': /elements\/sprite-anim\.ts/,
  'small-tags': /elements\/spine-(stage|group|track|blend|state|bone|slot|constraint|html|camera|asset)\.ts/,
  'pixi-tags': /elements\/spine-(layout|instance|text|particles)\.ts/,
  scene: /elements\/scene\/index\.ts/,
  'no-pixi': /no-pixi-stack\.ts/,
  skeletons:
    /bundles\/skeletons\.ts|skeleton-session\.ts|cores\/(adapter|plain-bones)\.ts|dialects\/flat\.ts/,
  'late-pages': /(late|skin)-pages\.ts/,
  slots: /elements\/scene\/slots\.ts/,
  painter: /no-pixi\/painter\.ts/,
  'skeleton-json': /loading\/skeleton-json\.ts/,
  identify: /loading\/identify\.ts/,
  'identify-skeleton': /loading\/identify-skeleton\.ts/,
  'spine-3': /@pixi-spine\/base|dialects\/pixi-spine\.ts/,
  ...Object.fromEntries(
    ['3.8', '4.0', '4.1', '4.2', '4.3'].map((minor) => [`spine-${minor}`, coreOf(minor)]),
  ),
};

const groups = Object.entries(GROUPS).map(([name, pattern]) => ({
  name,
  test: (id) => pattern.test(id.replaceAll('\\', '/')),
}));

/** Every page downloads the file names of the features that it may load, so those are a hash alone. */
const isNamed = (chunk) => chunk in GROUPS || /^Skeleton|^solvers|Constraint$/.test(chunk);

/**
 * The chunks of which most runs before the first frame. A comment has Chrome compile those on another thread as they
 * download, where it would compile each function on the main thread at its first call.
 */
const RUNS_AT_ONCE = /^(core|spine-(anim|\d.*)|skeletons|no-pixi|painter|Skeleton.*)$/;

/** What reads an atlas or its pixels on a page that may have no skeleton. */
const WITHOUT_SKELETONS =
  /src\/(sprite\/|loading\/(zip\/|folder\/|identify\.|page-fit|decode-premultiplied))/;

const COPIES = [
  copies(/\/older-stacks\.js$/, (entry) => parse(entry).name),
  copies(/\/content-limits\.js$/, (importer) => importer.includes('src/sprite/') && 'sheets'),
  copies(/\/atlas\.js$/, (importer) => WITHOUT_SKELETONS.test(importer) && 'sheets'),
  copies(/\/(regions|texels)\.js$/, (importer) => WITHOUT_SKELETONS.test(importer) && parse(importer).name),
];

/**
 * Builds `import-again.ts` as a file of its own. It alone keeps its annotations, without which webpack and Vite warn
 * of its computed `import()`. In every chunk, they would add 0.3 kB to a page.
 */
const importAgainApart = {
  name: 'import-again-apart',
  resolveId: { filter: { id: /^\.\/import-again\.js$/ }, handler: (id) => ({ id, external: true }) },
  async writeBundle() {
    const output = { dir: 'dist', minify: true, sourcemap: true };
    await bundle({ input: 'src/shared/import-again.ts', output });
  },
};

/** Each module of `elements/entries/` as `dist/<name>.js`, with no bare import left, so a page needs no import map. */
export function buildElements() {
  removeChunks('chunk-');
  const entries = readdirSync(join(ROOT, 'elements/entries'));
  return bundle({
    input: Object.fromEntries(entries.map((file) => [parse(file).name, `elements/entries/${file}`])),
    plugins: [
      externalStacks('./stacks'),
      importAgainApart,
      ...COPIES,
      minifyStyles(),
      litOnServers(),
      spineCores(),
      solverStandIns,
      flatEntries(),
      chunkIndex(),
    ],
    output: {
      dir: 'dist',
      chunkFileNames: ({ name }) => (isNamed(name) ? 'chunk-[name]-[hash].js' : 'chunk-[hash].js'),
      codeSplitting: { groups },
      postBanner: ({ name, isEntry }) =>
        RUNS_AT_ONCE.test(name) && !isEntry ? '//# allFunctionsCalledOnLoad' : '',
      hashCharacters: 'base36',
      minify: true,
      comments: false,
      sourcemap: true,
    },
  });
}
