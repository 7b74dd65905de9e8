// What the playground shows must follow from the files and the choices, whatever was done before.
import assert from 'node:assert/strict';
import { renameSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { zipSync } from 'fflate';
import { atlasText, region } from '../../art/spine/index.js';
import { listen } from '../../scripts/server/listen.js';
import { staticFiles } from '../../scripts/server/static-files.js';
import { scratchFolder } from '../support/cli.js';
import {
  BLUE,
  RED,
  SQUARE,
  becomes,
  exported,
  skeleton,
  strip,
  usePlayground,
} from '../support/playground.js';

// prettier-ignore
const moving = (x, y) => ({ bones: { box: { translate: [[0, 0, 0], [1, x, y]] } } });
const HERO = {
  ...SQUARE,
  skins: { cool: { box: region('blue', 40) } },
  events: { wind: {}, swing: {}, strike: {} },
  animations: {
    idle: moving(30, 0),
    jump: moving(0, 40),
    run: moving(-60, 0),
    // prettier-ignore
    attack: { ...moving(5, 0), duration: 3, events: [[1, 'wind'], [31 / 30, 'swing'], [32 / 30, 'strike'], [3, 'strike']] },
  },
};

describe('a long session in the playground', () => {
  const { open, visit } = usePlayground();

  it('lists a grid that only shares its name with a region, a page or an export', async (t) => {
    const image = strip(16, '#f00', '#00f');
    const { listed } = await open(t, {
      ...exported('hero'),
      'fx/red.png': image,
      'fx/hero.png': image,
      'parts/red.png': image,
      'parts/blue.png': image,
      'hero.json': skeleton(HERO),
    });
    assert.deepEqual(await listed(), ['hero.json', 'fx/hero.png', 'fx/red.png']);
  });

  it('gives the cost of what is shown, after other skins, while paused and while scrolled away', async (t) => {
    const names = ['a', 'b', 'c', 'd', 'e'];
    const pageOf = (name) => ({
      name: `${name}.png`,
      width: 16,
      height: 16,
      regions: [{ name, x: 4, y: 4, width: 8, height: 8 }],
    });
    const outfits = (slots) =>
      skeleton({
        ...SQUARE,
        slots: { box: 'box', ...slots },
        skins: Object.fromEntries(names.map((name) => [name, { box: region(name, 40) }])),
      });
    const { page, write, choose } = await open(t, {
      'hero.json': outfits({ glow: { attachment: region('a', 9), blend: 'screen' } }),
      'hero.atlas': atlasText(names.map(pageOf), '4.2'),
      ...Object.fromEntries(names.map((name) => [`${name}.png`, strip(16, '#f00')])),
    });
    const figures = () =>
      page.$$eval('#cost > div', (rows) =>
        rows.map(({ textContent }) => textContent).filter((text) => /^(Pages|Draw|Vert)/.test(text)),
      );
    for (const name of names) await choose('Skin', name);
    await becomes(figures, ['Pages2', 'Vertices8', 'Draw calls2']);
    await page.click('#play');
    await page.$eval('#cost', (cost) => {
      cost.closest('.cards').style.marginTop = '100vh';
      cost.scrollIntoView();
    });
    write({ 'hero.json': outfits() });
    await becomes(figures, ['Pages1', 'Vertices4', 'Draw calls1']);
  });

  it('returns to the scene that opened by itself, and keeps each notice true', async (t) => {
    const hero = exported('hero');
    const { page, write, read, says, text } = await open(t, { ...hero, ...exported('orc') });
    write({ 'hero.json': null });
    await says('#notice', 'hero.json is not in the folder, so orc.json plays until it is.');
    write({ 'hero.json': hero['hero.json'] });
    await becomes(() => read(({ src, status }) => [src, status]), ['hero.json', 'ready']);
    assert.equal(await text('#notice'), '');

    write({ 'hero.png': null });
    await says('#notice', /^Lost hero\.png from the folder/);
    write({ 'hero.png': 'no image' });
    await says('#notice', /^Could not reload hero\.png/);
    write({ 'hero.png': hero['hero.png'] });
    await says('#notice', /^Reloaded hero\.png/);
    await page.click('[title="orc.json"]');
    assert.equal(await text('#notice'), '');
  });

  it('follows each export of a renamed subfolder with its own choices, and says why one fell back', async (t) => {
    const files = { ...exported('old/a', HERO), ...exported('old/b', HERO) };
    const { page, path, write, choose, read, says } = await open(t, files);
    const playing = () => read(({ src, animation }) => `${src} ${animation}`);
    await choose('Animation', 'run');
    await page.click('[title="old/b.json"]');
    await says('#content', /jump/);
    await choose('Animation', 'jump');
    renameSync(join(path, 'old'), join(path, 'new'));
    await becomes(playing, 'new/b.json jump');
    await page.click('[title="new/a.json"]');
    await becomes(playing, 'new/a.json run');

    write({ 'new/a.json': skeleton({ ...HERO, animations: { idle: moving(1, 0), walk: moving(2, 0) } }) });
    await says('#fallbacks', 'The files had no animation "run", so animation fell back to "idle".');
    await choose('Animation', 'walk');
    await says('#fallbacks', '');
  });

  it('says that dropped files will not reload, and lists them after a reload on another scene', async (t) => {
    const dropped = scratchFolder(t);
    dropped.write(exported('mine'));
    const { page, drop, says, listed } = await open(t, exported('hero'));
    await drop(dropped.path);
    await says('#lead', /will not reload/);
    await says('#notice', '');
    await page.click('[title="hero.json"]');
    await says('#lead', /reloads in place/);
    await page.reload();
    await becomes(listed, ['mine.json', 'hero.json']);
  });

  it('copies the paused picture, whatever played before, and a size while it is hidden', async (t) => {
    const { page, path, write, type, choose, text, colors, says } = await open(t, exported('hero', HERO));
    const mounts = { '/': path, '/node_modules/spine-stage/dist/': resolve('dist') };
    const site = await listen(staticFiles({ mounts }));
    t.after(() => site.close());
    for (const bounds of ['', 'first']) {
      await page.bringToFront();
      await type('bounds', bounds);
      await choose('Animation', 'jump');
      await choose('Animation', 'run');
      await page.click('#time');
      const picture = await colors(15);
      assert.ok(picture.includes(RED));
      write({ 'index.html': await text('#markup') });
      assert.deepEqual(await (await visit(t, site.url)).colors(15, 'spine-anim'), picture, bounds);
    }

    await page.bringToFront();
    const [size] = /width="\d+"\s+height="\d+"/.exec(await text('#markup'));
    await page.$eval('[name=hidden]', (box) => box.click());
    await says('#markup', /hidden/);
    assert.ok((await text('#markup')).includes(size));
  });

  it('sets neighbouring events apart, and gives the keys to the timeline after a click', async (t) => {
    const { page, choose, text, texts, says, read } = await open(t, exported('hero', HERO));
    await page.click('#play');
    await choose('Animation', 'attack');
    await says('#frame-number', 'frame 0 / 90');
    await page.keyboard.press('ArrowRight');
    assert.deepEqual(
      [await text('#frame-number'), await read(({ animation }) => animation)],
      ['frame 1 / 90', 'attack'],
    );

    await becomes(() => texts('#marks button'), ['wind', 'swing', 'strike', 'strike']);
    const isWhole = (names) => names.every((name) => name.scrollWidth === name.clientWidth);
    assert.ok(await page.$$eval('#marks span', isWhole));
    for (const [index, frame] of [30, 31, 32, 90].entries()) {
      await page[index % 2 ? 'tap' : 'click'](`#marks button:nth-child(${index + 1})`);
      await says('#frame-number', `frame ${frame} / 90`);
    }
    await page.keyboard.press('Space');
    await says('#play', 'Pause');

    // Whoever came by Tab still works the radio buttons with the arrows.
    await page.focus('[name=Combine]');
    await page.keyboard.down('Shift');
    await page.keyboard.press('Tab');
    await page.keyboard.up('Shift');
    await page.keyboard.press('ArrowLeft');
    assert.equal(await read(({ animation }) => animation), 'run');
  });

  it('exports a loop of each type, under the server’s policy', async (t) => {
    const { page, path, says, choose, complaints } = await open(t, exported('hero', HERO));
    const downloadPath = join(path, '.saved');
    await (
      await page.createCDPSession()
    ).send('Page.setDownloadBehavior', { behavior: 'allow', downloadPath });
    await choose('Animation', 'jump');
    await page.click('#export');
    await page.type('#exporting [name=width]', '48');
    for (const [type, name, mark] of [
      ['image/gif', 'hero-jump.gif', /^GIF89a0\0.*NETSCAPE/s],
      ['image/apng', 'hero-jump.png', /^.PNG.*acTL/s],
      ['video/webm', 'hero-jump.webm', /webm.*V_VP9/s],
    ]) {
      await page.select('#exporting [name=type]', type);
      await page.tap('#exporting [name=start]');
      await says('#export-status', new RegExp(`^Saved ${name}`));
      await becomes(() => readFile(join(downloadPath, name), 'latin1'), mark);
    }
    assert.deepEqual(
      complaints.filter((line) => !/GL Driver/.test(line)),
      [],
    );
  });

  it('exports the optimised zip, and plays that and any other zip, served or dropped', async (t) => {
    const bytesOf = (files) =>
      Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]));
    const blue = { ...SQUARE, slots: { box: region('blue', 40) } };
    const { page, path, says, drop, read, color, listed } = await open(t, {
      ...exported('hero'),
      'cast.zip': zipSync(bytesOf({ ...exported('a/orc'), ...exported('b #1/elf', blue) })),
      'cut.zip': 'PK',
      'notes.zip': zipSync(bytesOf({ 'notes.txt': 'Hello' })),
    });
    assert.deepEqual(await listed(), [
      'hero.json',
      'cast.zip/a/orc.json',
      'cast.zip/b #1/elf.json',
      'cut.zip',
    ]);
    const saved = scratchFolder(t).path;
    await (
      await page.createCDPSession()
    ).send('Page.setDownloadBehavior', { behavior: 'allow', downloadPath: saved });
    await page.click('#export');
    await page.select('#exporting [name=type]', 'application/zip');
    await page.click('#exporting [name=lossless]');
    await page.click('#exporting [name=start]');
    await says('#export-status', /^Saved hero\.zip, \d+ kB\. It was \d+ kB\.$/);
    await page.click('#export-close');

    await page.click('[title$="elf.json"]');
    await becomes(color, BLUE);
    await says('#markup', /src="cast\.zip#b %231\/elf\.json"/);
    await page.click('[title="cut.zip"]');
    await says('#problems', /^Error cut\.zip/);
    await becomes(() => readdir(saved), ['hero.zip']);
    await drop(join(saved, 'hero.zip'));
    await becomes(async () => [await read(({ src }) => src), await color()], ['hero.zip', RED]);
    assert.ok(!(await readdir(path)).includes('hero.zip'));
  });

  it('shows the small frames of a packed sheet crisply', async (t) => {
    const frames = { walk_0: { frame: { x: 0, y: 0, w: 8, h: 4 } } };
    const { colors, says } = await open(t, {
      'walk.json': JSON.stringify({ frames, meta: { image: 'walk.png' } }),
      'walk.png': strip(4, '#f00', '#00f'),
    });
    await says('#markup', /pixelated/);
    const middleRow = (await colors(31)).slice(15 * 31, 16 * 31);
    assert.deepEqual([...new Set(middleRow)], [RED, BLUE]);
  });
});
