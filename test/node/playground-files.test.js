import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { region } from '../../art/spine/index.js';
import { playgroundOn } from '../../bin/playground.js';
import { listen } from '../../scripts/server/listen.js';
import { staticFiles } from '../../scripts/server/static-files.js';
import { scratchFolder, startCli } from '../support/cli.js';
import {
  BLUE,
  RED,
  SQUARE,
  becomes,
  deleted,
  exported,
  skeleton,
  strip,
  usePlayground,
} from '../support/playground.js';

// prettier-ignore
const door = (x) => ({
  ...SQUARE,
  animations: { 'state_open/stay_loop': { bones: { box: { translate: [[0, x, 0], [1, x, 0]] } } } },
});
const PROJECT = {
  'spine/root.json': skeleton({ slots: { spine_box: 'root' } }),
  ...exported('spine/box', door(10)),
};
const dressed = (skin, animation) => ({
  ...SQUARE,
  skins: { [skin]: { box: region('blue', 40) } },
  animations: { ...SQUARE.animations, [animation]: { ...SQUARE.animations.idle, duration: 2 } },
});

describe('the playground and its files', () => {
  const { open, visit } = usePlayground();

  it('waits for a first export, then reloads each in place with its states, past a broken one', async (t) => {
    const { path, write } = scratchFolder(t);
    const { page, says, choose, read, color, complaints } = await visit(
      t,
      await startCli(t, [path, '--no-open']),
    );
    const look = async () => [
      await read((element) => (window.first ??= element) === element && element.activeStates),
      await read((element) => Math.round(element.bonePosition('box').x)),
      await color(),
    ];
    await page.waitForSelector('#vacant:not([hidden])');
    write(PROJECT);
    await says('#verdict', /Pixi 8/);
    await choose('States', 'open');
    assert.deepEqual(await look(), [['open'], 10, RED]);

    write({ 'spine/box.json': skeleton(door(-12)), 'spine/box.png': strip(16, '#00f', '#00f') });
    await says('#notice', /Reloaded 2 files/);
    assert.deepEqual([await look(), complaints], [[['open'], -12, BLUE], []]);

    write({ 'spine/root.json': '{"bones": [' });
    await says('#verdict', /does not play/);
    await says('#problems', /^Error root\.json is not valid JSON/);
    write({ 'spine/root.json': PROJECT['spine/root.json'] });
    await says('#verdict', /Pixi 8/);
    await says('#problems', /^$/);
    assert.deepEqual(await look(), [['open'], -12, BLUE]);
  });

  it('goes back to the default when an export renames the chosen skin and animation', async (t) => {
    const { write, choose, options, color, read, says } = await open(
      t,
      exported('hero', dressed('cool', 'jump')),
    );
    await choose('Skin', 'cool');
    await choose('Animation', 'jump');
    assert.equal(await color(), BLUE);

    write(exported('hero', dressed('icy', 'leap')));
    await becomes(() => options('Skin'), ['[default]', 'icy']);
    assert.deepEqual([await options('Animation'), await color()], [['[idle]', 'leap'], RED]);
    assert.equal(await read(({ duration }) => duration), 1);
    await says('#problems', /^$/);
    await choose('Skin', 'icy');
    assert.equal(await color(), BLUE);
  });

  it('follows exports that are renamed, removed, and deleted on the way to being written again', async (t) => {
    const [hero, knight] = ['hero', 'knight'].map((name) => exported(name, dressed('cool', 'jump')));
    const { page, write, listed, choose, read } = await open(t, { ...hero, ...exported('sub/orc') });
    const playing = () => read(({ src, skin, status }) => `${src} ${skin} ${status}`);
    assert.deepEqual(await listed(), ['hero.json', 'sub/orc.json']);
    await choose('Skin', 'cool');

    write({ ...deleted(hero), ...knight });
    await becomes(playing, 'knight.json cool ready');
    assert.deepEqual(await listed(), ['knight.json', 'sub/orc.json']);
    write(deleted(knight));
    await becomes(playing, 'sub/orc.json  ready');
    assert.deepEqual(await listed(), ['sub/orc.json']);
    write(knight);
    await becomes(playing, 'knight.json cool ready');
    write({ ...deleted(knight), sub: null });
    await page.waitForSelector('#vacant:not([hidden])');
    assert.deepEqual(await listed(), []);
  });

  it('takes each notice away when its fault is mended, and no other', async (t) => {
    const files = exported('hero');
    const { path, write, server, type, texts, says, read } = await open(t, {
      ...files,
      'hero.png': 'no image',
    });
    const problems = async () => (await texts('#problems li')).join('\n');
    await becomes(problems, /^Error hero\.png.*$/);
    await type('scale', 'big');
    await type('animation', 'fly');
    write(files);
    await becomes(problems, /^Warning .*scale.*$/);
    // A load drops the names that its export lacks, so the next one is typed after it.
    await becomes(() => read((element) => element.getAttribute('animation') === 'fly'), false);
    await type('skin', 'none');
    await becomes(problems, /^Warning .*scale.*\nWarning .*"none".*$/);
    await type('scale', '2');
    await becomes(problems, /^Warning .*"none".*$/);
    await type('skin', '');
    await becomes(problems, '');

    await server.close();
    await says('#notice', /has stopped/);
    Object.assign(server, await listen(playgroundOn(path), new URL(server.url).port));
    await says('#notice', /^$/);
  });

  it('loads and reloads in a seventh tab', async (t) => {
    const { url, write } = await open(t, {});
    let last;
    for (let tab = 2; tab <= 7; tab++) {
      last = await visit(t, url);
      await last.page.waitForSelector('#vacant:not([hidden])');
    }
    write(exported('hero'));
    await becomes(last.color, RED);
  });

  it('copies HTML that gives the same picture, in a page in any folder on the way to the export', async (t) => {
    const files = exported('art/my #1/hero', {
      ...SQUARE,
      slots: { ...SQUARE.slots, dot: region('blue', 16, 8, { x: 20 }) },
    });
    files['art/my #1/a, b.atlas'] = files['art/my #1/hero.atlas'];
    delete files['art/my #1/hero.atlas'];
    const { page, path, write, type, text, colors, read } = await open(t, files, { within: 'art' });
    // As if the package were installed above the folder. A mount serves it, since a link out is refused.
    mkdirSync(join(path, 'node_modules'));
    symlinkSync(resolve('.'), join(path, 'node_modules/spine-stage'), 'junction');
    const site = await listen(
      staticFiles({ mounts: { '/': path, '/node_modules/spine-stage/dist/': resolve('dist') } }),
    );
    t.after(() => site.close());
    await page.reload();
    await becomes(() => read(({ status }) => status), 'ready');
    for (const [name, value] of Object.entries({ scale: '0.5', x: '12', y: '-6', rotation: '30' }))
      await type(name, value);
    await page.click('#play');
    await page.click('#time', { offset: { x: 1, y: 10 } });
    const picture = await colors(15);
    assert.ok(picture.includes(RED) && picture.includes(BLUE));

    for (const [place, folder] of [
      [1, 'art/'],
      [2, 'art/my #1/'],
      [0, ''],
    ]) {
      await page.bringToFront();
      await page.focus('#place');
      await page.select('#place', await page.$eval('#place', ({ options }, at) => options[at].value, place));
      write({ [`${folder}index.html`]: (await text('#markup')).replace('<spine-anim', '$& paused') });
      const pasted = await visit(t, site.url + folder.replace('#', '%23'));
      assert.deepEqual(await pasted.colors(15, 'spine-anim'), picture, folder);
    }
  });

  it('plays a dropped folder, and has it still after a reload, until told to forget it', async (t) => {
    const dropped = scratchFolder(t);
    dropped.write(PROJECT);
    const { page, drop, says, color, listed, complaints } = await open(t, {});
    await drop(dropped.path);
    await says('#markup', /<spine-layout\s+src="spine\/root\.json"/);
    await says('#notice', /^$/);
    assert.equal(await color(), RED);
    await page.reload();
    await becomes(color, RED);
    await says('#notice', /as you last dropped them/);

    // A thumbnail that is still loading would miss the files.
    await page.waitForFunction(() => !document.querySelector('.thumbnail:not([data-state])'));
    await page.click('#forget');
    await becomes(listed, []);
    await page.reload();
    await says('#notice', /Drop root\.json again/);
    assert.deepEqual(complaints, []);
  });

  it('plays a dropped skeleton once the files that it lacked have been added', async (t) => {
    const { path, write } = scratchFolder(t);
    write(exported('hero'));
    const { page, drop, says, color, listed } = await open(t, {});
    await drop(join(path, 'hero.json'));
    await says('#problems', /hero\.json.*atlas/);
    await drop(join(path, 'hero.atlas'));
    await says('#problems', /^Error hero\.png was not found/);
    const [chooser] = await Promise.all([page.waitForFileChooser(), page.click('#add-files')]);
    await chooser.accept([join(path, 'hero.png')]);
    await says('#problems', /^$/);
    assert.deepEqual([await color(), await listed()], [RED, ['hero.json']]);

    write({
      'loose.json': skeleton({ slots: { cape: region('cape', 40) } }),
      'images/cape.png': strip(8, '#00f'),
    });
    await drop(join(path, 'loose.json'));
    await says('#problems', /loose\.json/);
    await drop(join(path, 'images'));
    await becomes(color, BLUE);
    assert.deepEqual(await listed(), ['hero.json', 'loose.json']);
  });
});
