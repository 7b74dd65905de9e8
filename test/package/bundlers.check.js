import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { createProject, npmInstall, packedTarball, writeFiles } from './consumer.js';
import { assertPlaysAt, assertPlaysFrom, copyArt, launchBrowser, pageWith } from './playing.js';

describe('the packed package plays', { timeout: 600_000 }, () => {
  const project = createProject({ 'src/index.js': "import 'spine-stage/elements';" });
  const art = { '/art/': join(project, 'public/art') };
  let browser;

  /** Bundlers that write no page get one beside their output. */
  async function assertOutputPlays(output, script) {
    writeFiles(join(project, output), { 'index.html': pageWith(script) });
    await assertPlaysFrom(browser, join(project, output), art);
  }

  before(async () => {
    await npmInstall(project, await packedTarball());
    await copyArt(join(project, 'public'));
    writeFiles(project, { 'index.html': pageWith('/src/index.js') });
    browser = await launchBrowser();
  });
  after(() => browser?.close());

  it('from a script tag', async () => {
    writeFiles(project, { 'plain/index.html': pageWith('/node_modules/spine-stage/dist/elements.js') });
    const modules = { '/node_modules/': join(project, 'node_modules') };
    await assertPlaysFrom(browser, join(project, 'plain'), { ...art, ...modules });
  });

  for (const [name, options] of [
    ['as one file', {}],
    ['split', { splitting: true, format: 'esm' }],
  ]) {
    it(`through esbuild, ${name}`, async () => {
      const outdir = `esbuild/${name}`;
      const input = { absWorkingDir: project, entryPoints: ['src/index.js'], bundle: true };
      assert.deepEqual((await esbuild.build({ ...input, outdir, ...options })).warnings, []);
      await assertOutputPlays(outdir, 'index.js');
    });
  }

  it('through a Vite build', async () => {
    await vite.build({ root: project, logLevel: 'error' });
    await assertPlaysFrom(browser, join(project, 'dist'));
    const assets = join(project, 'dist/assets');
    const texts = readdirSync(assets).map((name) => readFileSync(join(assets, name), 'utf8'));
    assert.ok(texts.some((text) => text.includes('Spine Runtimes License Agreement')));
  });

  it('as spine-stage/elements/pixi8, with no older Pixi in the bundle', async () => {
    const stdin = { contents: "import 'spine-stage/elements/pixi8';", resolveDir: project };
    const outfile = join(project, 'esbuild/pixi8/index.js');
    const { metafile } = await esbuild.build({ stdin, outfile, bundle: true, write: false, metafile: true });
    const stacks = Object.keys(metafile.inputs).flatMap((path) => /stacks\/(\w+)/.exec(path)?.[1] ?? []);
    assert.deepEqual([...new Set(stacks)], ['pixi8']);
  });

  it("through Vite's development server", async () => {
    const server = await vite.createServer({
      root: project,
      logLevel: 'error',
      server: { host: '127.0.0.1' },
    });
    try {
      await server.listen();
      await assertPlaysAt(browser, server.resolvedUrls.local[0]);
    } finally {
      await server.close();
    }
  });

  it('through webpack', async () => {
    const stats = await promisify(webpack)({
      context: project,
      mode: 'production',
      output: { path: join(project, 'webpack') },
      // Minifying five stacks that are minified already takes longer than all the other checks together.
      optimization: { minimize: Boolean(process.env.MINIFY) },
    });
    const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
    const problems = [...errors, ...warnings].map(({ message }) => message);
    assert.deepEqual(
      problems.filter((message) => !/size limit|performance/.test(message)),
      [],
    );
    await assertOutputPlays('webpack', 'main.js');
  });
});
