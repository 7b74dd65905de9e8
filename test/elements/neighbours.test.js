import { expect } from '@open-wc/testing';
import { sendTouch } from '../support/browser.js';
import { mount, picture, screenshot, stageOf } from '../support/elements.js';
import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import { RIG, exportFiles, paletteCanvas, publish, region, rigUrl } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

async function colorsAt(stage, ...xs) {
  const pixels = await picture(stage);
  return xs.map((x) => colorAt(pixels, x, 100));
}

describe('elements beside each other', () => {
  it('draw a 4.3 skeleton that joins a 4.2 one after it has drawn', async () => {
    const stage = await stageOf(`<spine-anim src="${await rigUrl('4.2')}" x="-50"></spine-anim>`);
    expect(await colorsAt(stage, 50, 150)).to.eql(['red', 'clear']);
    stage.insertAdjacentHTML(
      'beforeend',
      `<spine-anim src="${await rigUrl('4.3')}" x="50" skin="cool"></spine-anim>`,
    );
    expect(await colorsAt(stage, 50, 150)).to.eql(['red', 'cyan']);
    expect([...stage.children].map(({ info }) => info.runtime)).to.eql(['4.2', '4.3']);
  });

  for (const [attribute, when] of [
    ['paused', 'a few at a time'],
    ['', 'all in one task'],
  ]) {
    it(`appear ${when} if they are lone and ${attribute || 'playing'}`, async function () {
      if (!window.scheduler) this.skip();
      const anim = `<spine-anim src="${await rigUrl()}" animation="walk" width="40" height="40" ${attribute}></spine-anim>`;
      const gallery = mount(`<div>${anim.repeat(20)}</div>`);
      const anims = [...gallery.children];
      const shownAfterFirstTask = new Promise((resolve) => {
        const count = () => resolve(anims.filter(({ status }) => status === 'ready').length);
        gallery.addEventListener('spine-load', () =>
          scheduler.postTask(count, { priority: 'user-blocking' }),
        );
      });
      expect(await shownAfterFirstTask).to.be.within(...(attribute ? [1, 8] : [20, 20]));
      await Promise.all(anims.map(({ ready }) => ready));
      for (const each of anims) expect(colorAt(await picture(each), 20, 20)).to.equal('red');
    });
  }

  it('fetch an atlas that two skeletons share once, and keep it for the one that stays', async () => {
    const folder = await publish(exportFiles({ a: RIG, b: RIG }));
    const anim = (name, x) =>
      `<spine-anim src="${folder.url(name)}" atlas="${folder.url('a.atlas')}" x="${x}"></spine-anim>`;
    const stage = await stageOf(anim('a.json', -50) + anim('b.json', 50));
    expect(await Promise.all(['a.atlas', 'a.png'].map(folder.requests))).to.eql([1, 1]);
    stage.firstElementChild.remove();
    expect(await colorsAt(stage, 50, 150)).to.eql(['clear', 'red']);
  });

  for (const pixi of MAJORS) {
    it(`keep apart two sheets whose frames have the same names, on Pixi ${pixi}`, async () => {
      const sheet = (x) => ({
        frames: { 'frame.png': { frame: { x, y: 0, w: 32, h: 32 } } },
        meta: { image: 'page.png' },
      });
      const folder = await publish({ 'a.json': sheet(0), 'b.json': sheet(32), 'page.png': paletteCanvas() });
      const sprite = (name, x) => `<sprite-anim src="${folder.url(name)}" x="${x}"></sprite-anim>`;
      const stage = await stageOf(sprite('a.json', -50) + sprite('b.json', 50), `pixi="${pixi}"`);
      expect(await colorsAt(stage, 50, 150)).to.eql(['red', 'green']);
    });
  }
});

describe('an element and its page', () => {
  it('shows a change on the next frame while paused, with no call', async () => {
    const stage = await stageOf(`<spine-anim src="${await rigUrl()}"></spine-anim>`);
    Object.assign(stage.firstElementChild, { skin: 'cool', animation: 'jump', time: 0.4 });
    await new Promise(requestAnimationFrame);
    expect(colorAt(await screenshot(stage), 100, 70)).to.equal('cyan');
  });

  for (const pixi of MAJORS) {
    it(`adds an additive slot to the stage’s background and not the page’s, on Pixi ${pixi}`, async () => {
      const glow = { slots: { glow: { blend: 'additive', attachment: region('green', 40) } } };
      const src = await rigUrl(USUAL_MINOR[pixi], glow);
      const stage = await stageOf(`<spine-anim src="${src}"></spine-anim>`, `pixi="${pixi}"`);
      stage.style.background = 'red';
      const shown = async () => {
        stage.advance(0);
        const pixels = await screenshot(stage);
        return [colorAt(pixels, 100, 100), colorAt(pixels, 122, 100)];
      };
      expect(await shown()).to.eql(['green', 'red']);
      stage.background = 'red';
      expect(await shown()).to.eql(['yellow', 'red']);
    });
  }

  it('lets a swipe over a skeleton scroll the page', async function () {
    const anim = mount(
      `<spine-anim src="${await rigUrl()}" paused></spine-anim><div style="height: 300vh"></div>`,
    );
    await anim.ready;
    async function swipeAt(x) {
      const before = scrollY;
      await sendTouch('start', x, 150);
      for (const y of [130, 110, 90]) await sendTouch('move', x, y);
      await sendTouch('end', x, 90);
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      return scrollY - before;
    }
    if (await swipeAt(150)) return;
    expect(await swipeAt(500), 'the page scrolls, but not from the skeleton').to.equal(0);
    // This browser's driver scrolls nothing by touch.
    this.skip();
  });
});
