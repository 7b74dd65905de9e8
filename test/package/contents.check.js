import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { ROOT } from '../../scripts/build/shared.js';
import { readElements } from '../../scripts/generate/elements.js';
import { createProject, npmInstall, packedTarball, runIn, writeFiles } from './consumer.js';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const { exports, devDependencies } = readJson(ROOT, 'package.json');
const TAGS = readElements().map(({ tagName }) => tagName);
const ENTRIES = Object.keys(exports)
  .filter((path) => !/\.(json|css)$/.test(path) && !path.startsWith('./types/'))
  .flatMap((path) => (path.endsWith('*') ? TAGS.map((tag) => `./elements/${tag}`) : path))
  .map((path) => `spine-stage${path.slice(1)}`);
/** The entries that import a peer. Every other must do without. */
const WITH_PEERS = [
  'spine-stage',
  'spine-stage/pixi8',
  'spine-stage/react',
  'spine-stage/angular',
  'spine-stage/vite',
];
const STANDALONE = ENTRIES.filter((entry) => !WITH_PEERS.includes(entry));
const PIXI8_PEERS = ['pixi.js', '@esotericsoftware/spine-pixi-v8'].map(
  (name) => `${name}@${devDependencies[name]}`,
);

const runTool = (name, ...args) =>
  runIn(join(ROOT, 'test/package'), 'npm', 'exec', '--no', '--', name, ...args);

async function assertImportInNode(project, entries) {
  const script = `
    for (const entry of ${JSON.stringify(entries)}) console.log(entry, Object.keys(await import(entry)).length > 0);`;
  const output = await runIn(project, process.execPath, '--input-type=module', '--eval', script);
  assert.deepEqual(
    output.trim().split('\n'),
    entries.map((entry) => `${entry} true`),
  );
}

async function assertCompiles(project, source, ...flags) {
  writeFiles(project, { 'main.ts': source });
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const options = ['--strict', '--noEmit', '--target', 'es2022', '--module', 'nodenext', ...flags];
  await runIn(project, process.execPath, tsc, ...options, 'main.ts');
}

describe('the packed package', { timeout: 600_000 }, () => {
  const project = createProject();
  const installed = join(project, 'node_modules/spine-stage');
  before(async () => npmInstall(project, await packedTarball()));

  it('passes publint', async () => {
    await runTool('publint', 'run', await packedTarball(), '--strict');
  });

  it('passes are-the-types-wrong, as a package of ES modules', async () => {
    await runTool(
      'attw',
      await packedTarball(),
      '--profile',
      'esm-only',
      '--exclude-entrypoints',
      'elements.css',
      'dist/elements.css',
    );
  });

  it('has the style sheet for the time before its script', () => {
    const path = createRequire(join(project, 'main.js')).resolve('spine-stage/elements.css');
    assert.match(readFileSync(path, 'utf8'), /spine-anim.*:not\(:defined\)/);
  });

  it('brings no Pixi and no Spine runtime with it', () => {
    for (const name of ['pixi.js', '@pixi', '@esotericsoftware']) {
      assert.equal(existsSync(join(project, 'node_modules', name)), false, name);
    }
  });

  it('carries the licences of what it bundles', () => {
    const read = (path) => readFileSync(join(installed, path), 'utf8');
    assert.match(read('LICENSE'), /^MIT License/);
    assert.match(read('dist/LICENSES.txt'), /lit-html \d[^]*Redistribution and use/);
    assert.match(read('dist/LICENSES.txt'), /@pixi\/particle-emitter \d/);
    assert.match(read('dist/LICENSES.txt'), /Spine Runtimes (Software )?License/i);
    const stacks = readdirSync(join(installed, 'dist/stacks'));
    assert.equal(stacks.length, 5);
    for (const stack of stacks) {
      const licences = read(`dist/stacks/${stack}/LICENSES.txt`);
      assert.match(licences, new RegExp(`^pixi\\.js ${stack.at(-1)}\\.`, 'm'));
    }
  });

  it('imports in Node, with no peer installed', () => assertImportInNode(project, STANDALONE));

  it('has types that need no peer', () =>
    assertCompiles(
      project,
      STANDALONE.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n'),
    ));

  describe("beside a game's own", () => {
    for (const version of [4, 5, 6, 7].map((major) => devDependencies[`pixi${major}`].split('@').at(-1))) {
      it(`Pixi ${version}, resolves with no conflict and no second Pixi`, async () => {
        const game = createProject();
        await npmInstall(game, '--package-lock-only', '--strict-peer-deps', `pixi.js@${version}`);
        await npmInstall(game, '--package-lock-only', '--strict-peer-deps', await packedTarball());
        const packages = Object.entries(readJson(game, 'package-lock.json').packages);
        const copies = packages.filter(([path]) => path.endsWith('/pixi.js'));
        assert.deepEqual(
          copies.map(([, pixi]) => pixi.version),
          [version],
        );
      });
    }

    it("Pixi 8, imports in Node and has types that fit Pixi's and spine-layout's", async () => {
      const game = createProject();
      await npmInstall(game, '--strict-peer-deps', ...PIXI8_PEERS, await packedTarball());
      await assertImportInNode(game, ['spine-stage', 'spine-stage/pixi8']);
      const source = `
        import { Container } from 'pixi.js';
        import { SpineLayout, SpineLayoutCore, createPixi8Engine } from 'spine-stage';
        const stage = new Container();
        stage.addChild(new SpineLayout());
        stage.addChild(new SpineLayoutCore({ engine: createPixi8Engine() }));
        // @ts-expect-error A pin maps minors to minors.
        createPixi8Engine({ runtimes: [], pin: { '4.2': 4.3 } });`;
      await assertCompiles(game, source, '--skipLibCheck');
      const names = readFileSync(join(ROOT, 'test/package/spec-names.ts'), 'utf8');
      await assertCompiles(game, names, '--skipLibCheck');
    });
  });
});
