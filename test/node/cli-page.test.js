import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { circle, png } from '../../art/drawing/svg.js';
import { atlasText, region, skeletonJson } from '../../art/spine/index.js';
import { CHROMIUM_ARGS, chromiumPath } from '../../scripts/chromium.js';
import { scratchFolder, startCli } from '../support/cli.js';

const page8 = (color) => png(8, 8, circle(4, 4, 8, color));
const skeleton = (description) => JSON.stringify(skeletonJson(description, '4.2'));
// prettier-ignore
const box = (x) => skeleton({
  bones: { box: {} },
  slots: { box: region('paint', 40) },
  animations: { 'state_open/stay_loop': { bones: { box: { translate: [[0, x, 0], [1, x, 0]] } } } },
});
const PROJECT = {
  'spine/root.json': skeleton({ slots: { spine_box: 'root' } }),
  'spine/box.json': box(10),
  'spine/box.atlas': atlasText(
    [{ name: 'box.png', width: 8, height: 8, regions: [{ name: 'paint', x: 0, y: 0, width: 8, height: 8 }] }],
    '4.2',
  ),
  'spine/box.png': page8('#f00'),
};

/** In the page: what the playground's element is and shows. */
async function look() {
  const element = document.querySelector('#frame > *');
  const image = await createImageBitmap(await element.snapshot());
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.drawImage(image, -image.width / 2, -image.height / 2);
  return {
    isSame: (window.first ??= element) === element,
    playing: element.activeStates ?? element.animation,
    x: Math.round(element.bonePosition('box').x),
    color: context.getImageData(0, 0, 1, 1).data.join(),
  };
}

describe('the page of spine-stage <folder>', () => {
  let browser;
  before(
    async () => (browser = await puppeteer.launch({ executablePath: chromiumPath(), args: CHROMIUM_ARGS })),
  );
  after(() => browser.close());

  async function open(t, folder) {
    const page = await browser.newPage();
    t.after(() => page.close());
    const complaints = [];
    page.on('pageerror', ({ message }) => complaints.push(message));
    page.on('console', (line) => line.type() === 'error' && complaints.push(line.text()));
    await page.goto(await startCli(t, [folder, '--no-open']));
    const says = (id, words) =>
      page.waitForFunction(
        (id, words) => document.getElementById(id).textContent.includes(words),
        {},
        id,
        words,
      );
    return { page, says, complaints };
  }

  it('waits for a first export, then reloads each in place with its states, past a broken one', async (t) => {
    const { path, write } = scratchFolder(t);
    const { page, says, complaints } = await open(t, path);
    await says('notice', 'Waiting for a first export');
    write(PROJECT);
    await says('verdict', 'Pixi 8');
    await page.click('label:has([name=States])');
    const expected = { isSame: true, playing: ['open'], x: 10, color: '255,0,0,255' };
    assert.deepEqual(await page.evaluate(look), expected);

    write({ 'spine/box.json': box(-12), 'spine/box.png': page8('#00f') });
    await says('notice', 'Reloaded 2 files');
    Object.assign(expected, { x: -12, color: '0,0,255,255' });
    assert.deepEqual([await page.evaluate(look), complaints], [expected, []]);

    write({ 'spine/root.json': '{"bones": [' });
    await says('verdict', 'does not play');
    write({ 'spine/root.json': PROJECT['spine/root.json'] });
    await says('verdict', 'Pixi 8');
    assert.deepEqual(await page.evaluate(look), expected);
    assert.match(complaints.join('\n'), /^spine-stage: root\.json is not valid JSON[^\n]*$/);
  });

  it('plays a folder that is dropped on it', async (t) => {
    const [watched, dropped] = [scratchFolder(t), scratchFolder(t)];
    dropped.write(PROJECT);
    const { page, says, complaints } = await open(t, watched.path);
    await says('notice', 'Waiting');
    const input = await page.createCDPSession();
    const data = { items: [], files: [dropped.path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await input.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
    await says('verdict', 'Pixi 8');
    await says('markup', '<spine-layout src="spine/root.json">');
    assert.deepEqual([(await page.evaluate(look)).color, complaints], ['255,0,0,255', []]);
  });
});
