import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { atlasText, region } from '../../art/spine/index.js';
import { playgroundOn } from '../../bin/playground.js';
import { listen } from '../../scripts/server/listen.js';
import { BLUE, RED, becomes, exported, skeleton, strip, usePlayground } from '../support/playground.js';

const CASES = resolve('../shared/cases/files');

const wearing = (...names) =>
  skeleton({ slots: Object.fromEntries(names.map((name) => [name, region(name, 40)])) });
const atlasOf = (page, ...names) =>
  atlasText(
    [
      {
        name: page,
        width: 16,
        height: 16,
        regions: names.map((name) => ({ name, x: 4, y: 4, width: 8, height: 8 })),
      },
    ],
    '4.2',
  );

describe('the kinds of file that the playground lists', () => {
  const { open, visit } = usePlayground();

  it('finds atlases by their regions, and takes no part of an export for a sheet or an image', async (t) => {
    const [red, blue] = [strip(16, '#f00'), strip(16, '#00f')];
    const { page, listed, read, color, text } = await open(t, {
      'a/split.json': wearing('leg', 'arm'),
      'a/one.atlas': atlasOf('1.png', 'leg'),
      'a/1.png': red,
      'a/two, more.atlas': atlasOf('2.png', 'arm'),
      'a/2.png': blue,
      'a/coins.atlas': atlasOf('3.png', 'coin_1', 'coin_2'),
      'a/3.png': red,
      ...exported('b/orc'),
      'b/lacking.json': wearing('red', 'sword'),
      'c/loose.json': wearing('cape'),
      'c/noted.json': `// A note\n${wearing('cape')}`,
      'c/images/cape.png': red,
      'c/tiles.png': blue,
      'c/credits.txt': 'tiles.png',
      'c/font.fnt': 'page id=0 file="letters.png"',
      'c/letters.png': red,
    });
    const scenes = [
      'a/split.json',
      'b/lacking.json',
      'b/orc.json',
      'c/loose.json',
      'c/noted.json',
      'a/coins.atlas',
      'c/tiles.png',
    ];
    assert.deepEqual(await listed(), scenes);
    assert.deepEqual(
      [await read(({ atlas }) => atlas), await color()],
      ['a/one.atlas, a/two%2C more.atlas', BLUE],
    );
    assert.match(await text('#verdict'), /images are from one\.atlas and two, more\.atlas/);
    await page.click('[title="b/lacking.json"]');
    await becomes(() => text('#problems'), /lacking\.json needs images and has no atlas/);
    for (const src of ['c/loose.json', 'a/coins.atlas']) {
      await page.click(`[title="${src}"]`);
      assert.equal(await color(), RED, src);
    }
  });

  it('plays each shared case as its twin, served and dropped', { skip: !existsSync(CASES) }, async (t) => {
    const cases = JSON.parse(readFileSync(join(CASES, 'cases.json')));
    const server = await listen(playgroundOn(CASES));
    t.after(() => server.close());
    const { page, drop, listed, read, colors, says, text } = await visit(t, server.url);
    await says('#verdict', /rawn/);
    const served = cases.map(({ name, src }) => `${name}/${src}`);
    assert.deepEqual((await listed()).sort(), served.toSorted());

    const pictures = new Map();
    async function check({ name, element, twin, time = 0 }, src) {
      await becomes(
        () => read(({ localName, src, status }) => [localName, src, status]),
        [element, src, 'ready'],
      );
      // A sample on the edge between two crisp pixels could fall either way.
      await read((element, time) => Object.assign(element, { paused: true, time, pixelated: false }), time);
      const picture = (await colors(8)).flatMap((color) => color.split(',').map(Number));
      if (!pictures.has(twin)) pictures.set(twin, picture);
      const differences = picture.map((value, at) => Math.abs(value - pictures.get(twin)[at]));
      assert.ok(picture.some(Boolean) && Math.max(...differences) < 12, `${name} differs from ${twin}`);
      assert.doesNotMatch(await text('#problems'), /Error/, name);
    }

    for (const [index, each] of cases.entries()) {
      await page.click(`[title="${served[index]}"]`);
      await check(each, served[index]);
    }
    for (const each of cases) {
      await page.$eval('#notice', (notice) => (notice.value = 'Reading…'));
      await drop(join(CASES, each.name));
      await says('#notice', /^(?!Reading)/);
      await becomes(() => text('#scenes h2'), `${each.name}1`);
      await check(each, each.src);
    }
  });
});
