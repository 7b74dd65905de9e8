import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, png } from '../../art/drawing/svg.js';
import { mesh, region } from '../../art/spine/index.js';
import { BLUE, RED, SQUARE, becomes, exported, strip, usePlayground } from '../support/playground.js';

const HERO = exported('hero', {
  ...SQUARE,
  slots: { ...SQUARE.slots, hat: 'box' },
  skins: { cool: { box: region('blue', 40) }, tall: { hat: region('blue', 10, 10, { y: 30 }) } },
  events: { step: {}, land: {} },
  animations: {
    ...SQUARE.animations,
    walk: { ...SQUARE.animations.idle, events: [[0.5, 'step'], [1.5, 'land']], duration: 2 }, // prettier-ignore
  },
});

const boxX = (element) => Math.round(element.bonePosition('box').x * 100) / 100;
/** Where the world's origin is in the box, and how many pixels a unit takes. */
function placeOf(element) {
  const [{ x, y }, next] = [element.worldToScreen(0, 0), element.worldToScreen(1, 0)];
  return { x, y, scale: next.x - x };
}
function assertNear(actual, expected) {
  for (const key in expected)
    assert.ok(Math.abs(actual[key] - expected[key]) < 0.05, JSON.stringify({ actual, expected }));
}

describe('the playground’s viewer', () => {
  const { open } = usePlayground();

  it('wears one skin at a time, and several once Combine is ticked', async (t) => {
    const { page, choose, options, color, read } = await open(t, HERO);
    const worn = async () => [await read(({ skin }) => skin), await color()];
    await choose('Skin', 'cool');
    await choose('Skin', 'tall');
    assert.deepEqual(await worn(), ['tall', RED]);
    await page.click('[name=Combine]');
    await choose('Skin', 'cool');
    assert.deepEqual(
      [await worn(), await options('Skin')],
      [
        ['tall, cool', BLUE],
        ['default', '[cool]', '[tall]'],
      ],
    );
    await page.click('[name=Combine]');
    assert.deepEqual(
      [await worn(), await options('Skin')],
      [
        ['cool', BLUE],
        ['default', '[cool]', 'tall'],
      ],
    );
  });

  it('steps by frames, and marks each event on the timeline', async (t) => {
    const { page, choose, read, text, texts, says, complaints } = await open(t, HERO);
    await page.click('#time', { offset: { x: 1, y: 10 } });
    for (let step = 0; step < 3; step++) await page.click('#step-on');
    assert.deepEqual([await text('#frame-number'), await read(boxX)], ['frame 3 / 30', 3]);
    for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowLeft');
    assert.deepEqual([await text('#frame-number'), await read(boxX)], ['frame 30 / 30', 30]);
    await page.keyboard.press('ArrowRight');
    assert.deepEqual([await read(boxX), await texts('#marks button')], [0, []]);

    await choose('Animation', 'walk');
    await becomes(() => texts('#marks button'), ['step', 'land']);
    const shares = await page.$$eval('#marks button', (marks) =>
      marks.map((mark) => mark.offsetLeft / mark.parentNode.offsetWidth),
    );
    assertNear(shares, [0.25, 0.75]);
    await page.click('#marks button:last-child');
    assert.equal(await text('#seconds'), '1.50 / 2.00 s');
    await page.click('h1');
    await page.keyboard.press('Space');
    await says('#log', /spine-event step/);
    assert.deepEqual(complaints, []);
  });

  it('holds still for reduced motion, and plays when Play is pressed', async (t) => {
    const prepare = (page) =>
      page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const { page, read, text, says } = await open(t, HERO, { prepare });
    await says('#cost', /Bones/);
    assert.deepEqual([await text('#play'), await read(boxX)], ['Play', 0]);
    await page.click('#play');
    await becomes(async () => (await read(boxX)) > 0, true);
    assert.equal(await text('#play'), 'Pause');
    assert.doesNotMatch(await text('#markup'), /motion/);
  });

  it('zooms about the pointer, pans by a drag, fits again, and zooms by a pinch', async (t) => {
    const { page, read, text } = await open(t, HERO);
    await page.click('#play');
    const [fitted, markup] = [await read(placeOf), await text('#markup')];
    const { x: left, y: top } = await (await page.$('#frame')).boundingBox();
    const pointer = { x: Math.round(left + 100) - left, y: Math.round(top + 80) - top };
    await page.mouse.move(left + pointer.x, top + pointer.y);
    await page.mouse.wheel({ deltaY: -400 });
    await becomes(() => text('#zoom-fit'), '200%');
    const zoomed = { x: 2 * fitted.x - pointer.x, y: 2 * fitted.y - pointer.y, scale: 2 * fitted.scale };
    assertNear(await read(placeOf), zoomed);

    await page.mouse.down();
    await page.mouse.move(left + pointer.x + 60, top + pointer.y - 20, { steps: 2 });
    await page.mouse.up();
    assertNear(await read(placeOf), { ...zoomed, x: zoomed.x + 60, y: zoomed.y - 20 });
    assert.equal(await text('#markup'), markup);
    await page.keyboard.press('0');
    assertNear(await read(placeOf), fitted);
    await page.click('#zoom-out');
    assertNear(await read(placeOf), { scale: fitted.scale / Math.SQRT2 });

    const session = await page.createCDPSession();
    for (const [type, ...xs] of [['touchStart', 200, 300], ['touchMove', 150, 350], ['touchEnd']]) {
      const touchPoints = xs.map((x, id) => ({ id, x: left + x, y: top + 150 }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await becomes(() => text('#zoom-fit'), '141%');
  });

  it('keeps the scene and its choices in the address, and takes nothing else from one', async (t) => {
    const { page, choose, type, read, colors, says } = await open(t, { ...exported('a'), ...HERO });
    await page.click('[title="hero.json"]');
    await says('#content', /cool/);
    await choose('Skin', 'cool');
    await type('rotation', '20');
    await page.click('#time');
    await page.click('#zoom-in');
    await page.click('#zoom-in');
    const look = async () => [
      await read(({ src, skin, paused }) => [src, skin, paused]),
      await read(boxX),
      await colors(9),
    ];
    const before = await look();
    assert.deepEqual(before[0], ['hero.json', 'cool', true]);
    await becomes(() => page.evaluate('location.hash'), /view=2/);
    await page.reload();
    await becomes(look, before);

    await page.evaluate(
      "location.hash = 'scene=served/spine-anim/a.json&x=far&src=hero.json&onclick=0&style=top:0'",
    );
    await becomes(() => read((element) => element.getAttributeNames().sort()), ['animation', 'src', 'x']);
    assert.equal(await read(({ src }) => src), 'a.json');
    await says('#problems', /^Warning .*"far"/);
    await page.evaluate("location.hash = 'scene=served/spine-anim/hero.json&view=3+0+0'");
    await says('#zoom-fit', /300%/);
    assert.equal(await read(({ bounds }) => bounds), 'current');
  });

  it('asks for the cell size of a plain image, shows the grid, plays it, and follows typed clips', async (t) => {
    const colors = ['#f00', '#00f', '#00f', '#0f0', '#0f0'];
    const cells = colors.map((color, at) =>
      box(32 * (at % 3) + 16, 24 * Math.floor(at / 3) + 12, 28, 20, 0, color),
    );
    const { page, says, type, options, color, text, complaints } = await open(t, {
      'walk.png': png(96, 48, ...cells),
    });
    const gridLines = () =>
      page.$eval('#grid canvas', (canvas) => {
        const { data } = canvas
          .getContext('2d')
          .getImageData(0, Math.round(canvas.height / 2) + 10, canvas.width, 1);
        return data.join().split('95,230,191,255').length - 1;
      });
    await says('#grid', /96 × 48 pixels.*How large is one cell\?.*Try 32 × 24/);
    assert.equal(await gridLines(), 0);
    await type('size', '48');
    await says('#grid', /2 × 1 cells/);
    await becomes(() => options('Clip'), ['[all]']);
    await type('cell-width', '32');
    await type('cell-height', '24');
    await says('#grid', /3 × 2 cells/);
    assert.deepEqual([await gridLines(), await options('Clip')], [4, ['[all]', 'row1', 'row2']]);
    assert.match(await text('#markup'), /size="32 24"\s+clips="all: 0-4; row1: 0-2; row2: 3-4"/);
    await becomes(color, '0,255,0,255');

    await type('clips', 'blink: 0 1; rest: 3');
    assert.deepEqual(await options('Clip'), ['[blink]', 'rest']);
    await page.click('#time', { offset: { x: 1, y: 10 } });
    assert.equal(await color(), RED);
    await page.click('#step-on');
    assert.deepEqual([await color(), await text('#frame-number')], [BLUE, 'frame 1 / 1']);
    await says('#problems', /^$/);
    assert.deepEqual(
      complaints.filter((line) => !/getImageData|no clip/.test(line)),
      [],
    );
  });

  it('shows a thumbnail of each scene that follows its files, and searches the scenes', async (t) => {
    const files = {
      ...exported('hero'),
      ...exported('foes/Éclair'),
      ...exported('foes/orc'),
      'foes/orc.json': '{',
    };
    const { page, write, listed, color, read, says } = await open(t, files);
    const thumbnail = (src) => () => color(`[title="${src}"] canvas`);
    await becomes(thumbnail('hero.json'), RED);
    await becomes(thumbnail('foes/Éclair.json'), RED);
    await page.waitForSelector('[title="foes/orc.json"] [data-state=failed]');
    write({ 'foes/Éclair.png': strip(16, '#00f', '#00f') });
    await becomes(thumbnail('foes/Éclair.json'), BLUE);

    await page.keyboard.type('/foes');
    assert.deepEqual(await listed(), ['foes/Éclair.json', 'foes/orc.json']);
    await page.keyboard.type(' ecl\n');
    assert.deepEqual(
      [await listed(), await read(({ src }) => src)],
      [['foes/Éclair.json'], 'foes/Éclair.json'],
    );
    await page.keyboard.type('x');
    await says('#scenes', /No scene/);
  });

  it('says what an export costs, with advice on what is high', async (t) => {
    const { page, write, texts, choose } = await open(t, HERO);
    const figures = () =>
      page.$$eval('#cost > div', (rows) =>
        Object.fromEntries(rows.map(({ children: [name, value] }) => [name.textContent, value.textContent])),
      );
    const kilobytes = Math.ceil(Object.values(HERO).reduce((sum, { length }) => sum + length, 0) / 1000);
    const light = { Bytes: `${kilobytes} kB`, Pages: '1', 'GPU memory': '3 kB', 'Longest side': '32 px' };
    for (const [skin, Vertices] of [
      ['tall', '8'],
      ['cool', '4'],
    ]) {
      await choose('Skin', skin);
      await becomes(figures, { ...light, Bones: '2', Vertices, 'Draw calls': '1' });
    }
    assert.deepEqual(await texts('#cost .advice'), []);

    const many = (count, make) =>
      Object.fromEntries(Array.from({ length: count }, (_, at) => [`n${at}`, make(at)]));
    const ring = Array.from({ length: 310 }, (_, at) => [20 * Math.cos(at / 50), 20 * Math.sin(at / 50)]);
    const slots = many(10, (at) => ({ attachment: mesh('red', ring), blend: at % 2 ? 'screen' : 'normal' }));
    const heavy = exported('hero', { bones: many(250, () => ({})), slots });
    write({ ...heavy, 'hero.json': heavy['hero.json'] + ' '.repeat(2.5e6) });
    await becomes(() => texts('#cost .high dt'), ['Bytes', 'Bones', 'Vertices', 'Draw calls']);
    const { Bones, Vertices, 'Draw calls': calls } = await figures();
    assert.deepEqual([Bones, Vertices, calls >= 10], ['251', '3,100', true]);
    assert.match(
      (await texts('#cost .advice'))[0],
      /^hero\.json is the largest, at 2\.6 MB\. Export it as binary/,
    );
  });
});
