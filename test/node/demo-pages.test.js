// The demo's pages as a visitor has them: from its own server, under its policy, with real touches and files.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { buildArt } from '../../art/build.js';
import { demoFiles } from '../../scripts/server/demo.js';
import { listen } from '../../scripts/server/listen.js';
import { scratchFolder } from '../support/cli.js';
import { becomes, strip, usePlayground } from '../support/playground.js';

const PHONE = { width: 360, height: 700, isMobile: true, hasTouch: true };

/** In the page: scrolls to an element, and gives the place of a bone, or of a point beside it. */
function placeOf(element, bone, down = 0) {
  element.scrollIntoView({ block: 'center' });
  const [box, { x, y }] = [element.getBoundingClientRect(), element.bonePosition(bone)];
  const screen = element.worldToScreen(x, y + down);
  return [box.x + screen.x, box.y + screen.y];
}

describe('the demos on a phone', () => {
  const { visit } = usePlayground();
  let server;
  before(async () => {
    await buildArt();
    server = await listen(demoFiles());
  });
  after(() => server.close());

  /** Opens a page with every stage loaded and paused. */
  async function open(t, path, prepare) {
    const driver = await visit(t, `${server.url}demo/${path}`, async (page) => {
      await page.setViewport(PHONE);
      await prepare?.(page);
    });
    await driver.page.$$eval('spine-stage, spine-anim, sprite-anim', (all) =>
      Promise.all(all.map((each) => Object.assign(each, { paused: true }).ready)),
    );
    return driver;
  }

  async function swipeUp(page, selector, distance) {
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    const [across, from] = [x + width / 2, Math.min(y + height, PHONE.height) - 20];
    await page.touchscreen.touchStart(across, from);
    for (let step = 1; step <= 5; step++)
      await page.touchscreen.touchMove(across, from - (step * distance) / 5);
    await page.touchscreen.touchEnd();
  }

  it('shows every link of the header on a wide screen', async (t) => {
    const { page } = await open(t, 'basics/');
    for (const width of [1280, 900]) {
      await page.setViewport({ width, height: 700 });
      const hidden = await page.$eval('.site-header nav', (nav) => nav.scrollWidth - nav.clientWidth);
      assert.equal(hidden, 0, `pixels out of view at ${width}`);
    }
  });

  it('dresses the flag in a picked file, names a bad one, and takes taps and drags', async (t) => {
    const { path, write } = scratchFolder(t);
    write({ 'my #1.png': strip(16, '#f0f'), 'notes.png': 'no image' });
    const { page, says, colors, complaints } = await open(t, 'dressing/');
    const hasMagenta = async () => (await colors(40, '#hero spine-anim')).includes('255,0,255,255');
    const picker = await page.$('#picture');
    await picker.uploadFile(join(path, 'my #1.png'));
    await becomes(hasMagenta, true);
    assert.deepEqual(
      complaints.filter((line) => !/GL Driver/.test(line)),
      [],
    );
    await picker.uploadFile(join(path, 'notes.png'));
    await says('#picture-problem', /notes\.png/);

    await page.touchscreen.tap(...(await page.$eval('#poked spine-anim', placeOf, 'body', -30)));
    await says('output', '"belly"');
    const isOverLabel = (label) => {
      label.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = label.getBoundingClientRect();
      return label.parentNode.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    assert.equal(await page.$eval('#drag .label', isOverLabel), false);
  });

  it('scrubs to the end of the queue by scrolling', async (t) => {
    const { page } = await open(t, 'directing/');
    const way = () =>
      page.$eval('#scrolled > *', ({ time, duration }) => [time.toFixed(2), duration.toFixed(2)]);
    await page.$eval('#scrolled', (panel) => panel.scrollIntoView({ block: 'center' }));
    const [start, jump] = await way();
    assert.equal(start, '0.00');
    await swipeUp(page, '#scrolled', 100);
    await becomes(async () => (await way())[0] > 0, true);
    await page.$eval('#scrolled', (panel) => panel.scrollTo(0, panel.scrollHeight));
    await becomes(async () => {
      const [time, duration] = await way();
      return time === duration && duration !== jump;
    }, true);
  });

  it('keeps the picture in view beside its controls, the menu in one row, and a label in its frame', async (t) => {
    const { page } = await open(t, 'basics/');
    const boxOf = async (selector) => (await page.$(selector)).boundingBox();
    assert.equal(await page.$$eval('nav a', (links) => new Set(links.map((link) => link.offsetTop)).size), 1);
    await page.$eval('[name=paused]', (control) => control.scrollIntoView());
    const [picture, control] = [await boxOf('#hero'), await boxOf('[name=paused]')];
    assert.ok(picture.y >= 0 && picture.y + picture.height <= control.y && control.y < PHONE.height);

    const overhang = await page.$eval('spine-html', (label) => {
      const [anim, frame] = [label.parentNode, label.closest('.example')];
      const sides = Array.from({ length: 12 }, () => {
        anim.advance(anim.duration / 12);
        const [inner, outer] = [label.getBoundingClientRect(), frame.getBoundingClientRect()];
        return Math.max(inner.right - outer.right, outer.top - inner.top);
      });
      return Math.max(...sides);
    });
    assert.ok(overhang <= 0, `The label is ${overhang} px outside.`);
  });

  it('previews a snapshot in its own shape', async (t) => {
    const { page } = await open(t, 'box/');
    await page.$eval('#snap', (button) => button.scrollIntoView());
    await page.tap('#snap');
    const shape = await page.$eval('#fitted > *', ({ stats }) => stats.height / stats.width);
    await becomes(
      () => page.$eval('.takes canvas', ({ width, height }) => [width, height]),
      [1024, Math.round(1024 * shape)],
    );
  });

  it('mutes the slot game, and says why it will not spin', async (t) => {
    const { page, says } = await open(t, 'slots/');
    await page.tap('#sound');
    await becomes(() => page.$$eval('spine-layout', (all) => all.every(({ muted }) => muted)), true);
    // Each spin loses, since no row starts with two of a kind.
    await page.$eval('#slots', async (game) => {
      let drawn = -1;
      Math.random = () => (Math.floor(++drawn / 3) % 2 ? 0 : 0.99);
      const cue = (name) => game.dispatchEvent(new CustomEvent('spine-event', { detail: { name } }));
      for (const name of ['spin', 'bet_up', 'bet_up', 'bet_up', ...Array(9).fill('spin')]) {
        drawn = -1;
        cue(`${name}_click`);
        await new Promise((resolve) => setTimeout(resolve));
        while (game.disabledButtons.includes('info')) {
          game.advance(2.5);
          await new Promise((resolve) => setTimeout(resolve));
        }
      }
    });
    await says('[role=status]', /Credit 90\. The bet is above your credit: lower it/);
  });

  for (const path of ['pixi4.html', 'pixi6.html', '']) {
    it(`scrolls by a finger on the canvas of engines/${path}, and names a file that fails`, async (t) => {
      const { page, says } = await open(t, `engines/${path}`);
      await page.waitForFunction(() => window.game && (window.game.app.stop(), true));
      await swipeUp(page, 'canvas', 150);
      await becomes(() => page.evaluate('scrollY > 50'), true);

      await page.setRequestInterception(true);
      page.on('request', (request) =>
        /(manifest|root)\.json/.test(request.url()) ? request.respond({ status: 404 }) : request.continue(),
      );
      await page.reload();
      await says('.stage-frame', /could not start.*(manifest|root)\.json/);
    });
  }
});
