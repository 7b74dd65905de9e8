import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { unzipSync, zipSync } from 'fflate';
import { region } from '../../art/spine/index.js';
import { CLI, scratchFolder, startCli } from '../support/cli.js';
import { SQUARE, exported } from '../support/playground.js';

function command(t, files, ...args) {
  const { path, write } = scratchFolder(t);
  write(files);
  return { path, ...spawnSync(process.execPath, [resolve(CLI), ...args], { cwd: path, encoding: 'utf8' }) };
}

test('optimize prints the bytes before and after, and the tag to paste', (t) => {
  const { path, status, stdout, stderr } = command(
    t,
    exported('art/my hero'),
    'optimize',
    'art',
    '--out',
    'public',
  );
  assert.equal(status, 0, stderr);
  assert.match(stdout, /my hero\.json: \d+ kB -> \d+ kB/);
  assert.match(
    stdout,
    /<spine-anim src="public\/my hero\.zip" animation="idle">\s+<img slot="poster" src="public\/my hero\.poster\.webp"/,
  );
  assert.match(stderr, /^\[1\/1\] art.my hero\.json\n$/);
  assert.ok(existsSync(join(path, 'public/my hero.zip')));
});

test('optimize says what is wrong with its arguments, and writes nothing', (t) => {
  for (const [args, message] of [
    [['art'], /with --out/],
    [['nowhere', '--out', 'public'], /nowhere does not exist/],
    [['art', '--out', 'public', '--height', 'tall'], /number of pixels, not "tall"/],
    [['art', '--out', 'public', '--skins', 'gold'], /no skin "gold"/],
  ]) {
    const { path, status, stderr } = command(t, exported('art/hero'), 'optimize', ...args);
    assert.deepEqual([status, existsSync(join(path, 'public'))], [1, false]);
    assert.match(stderr, message);
  }
});

test('check passes with warnings, and prints costs', (t) => {
  const slots = { ...SQUARE.slots, eye: region('blue', 4), hat: region('gold', 4) };
  const { status, stdout } = command(
    t,
    { ...exported('hero'), ...exported('hatless', { ...SQUARE, slots }) },
    'check',
  );
  assert.equal(status, 0);
  assert.match(stdout, /hatless\.json \(skeleton\)\n {2}warning missing-region: .*"gold"/);
  assert.match(
    stdout,
    /hero\.json \(skeleton\)\n {2}Bytes: 1 kB, Pages: 1, GPU memory: 3 kB, Longest side: 32 px, Bones: 2, Vertices: 4, Draw calls: 1/,
  );
  assert.match(stdout, /2 scenes: 0 errors, 1 warning\./);
});

test('check fails for each broken file, in a zip too, and goes on', (t) => {
  const { 'lost.png': page, ...lost } = exported('lost');
  const zip = zipSync(
    Object.fromEntries(Object.entries(lost).map(([name, text]) => [name, Buffer.from(text)])),
  );
  const files = {
    ...exported('cut'),
    'cut.json': '{"skeleton": {"spine": "4.2.0"}, "bones": [',
    'lost.zip': zip,
    ...exported('dull'),
    'dull.png': page.subarray(0, 60),
    ...exported('good'),
  };
  const { status, stdout } = command(t, files, 'check', '.');
  assert.equal(status, 1);
  assert.match(stdout, /error bad-skeleton: cut\.json is not valid JSON/);
  assert.match(stdout, /error bad-image: dull\.png is damaged/);
  assert.match(stdout, /lost\.zip#lost\.json \(skeleton\)\n {2}error not-found: lost\.png was not found/);
  assert.match(stdout, /4 scenes: 3 errors/);
});

test('the playground’s server optimises a file of its folder, for its own page only', async (t) => {
  const { path, write } = scratchFolder(t);
  const { 'served/thief.png': secret, ...thief } = exported('served/thief');
  thief['served/thief.atlas'] = thief['served/thief.atlas'].replace('thief.png', '../secret.png');
  write({ ...exported('served/art/hero'), ...thief, 'secret.png': secret, ...exported('outside') });
  const address = await startCli(t, [join(path, 'served'), '--no-open']);
  const post = (query, headers) => fetch(`${address}optimize?${query}`, { method: 'POST', headers });

  const response = await post('src=art/hero.json&lossless', { origin: new URL(address).origin });
  assert.deepEqual(Object.keys(unzipSync(new Uint8Array(await response.arrayBuffer()))).sort(), [
    'hero.atlas',
    'hero.json',
    'hero.webp',
  ]);
  assert.match(response.headers.get('content-disposition'), /hero\.zip$/);
  assert.match(await (await post('src=art/hero.json&animations=fly')).text(), /no animation "fly"/);
  assert.match(await (await post('src=thief.json')).text(), /secret\.png was not found/);
  assert.equal((await post('src=../outside.json')).status, 404);
  assert.equal((await post('src=art/hero.json', { origin: 'https://example.com' })).status, 403);
  assert.equal((await fetch(`${address}optimize?src=art/hero.json`)).status, 405);
});
