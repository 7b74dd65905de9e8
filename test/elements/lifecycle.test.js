import { expect } from '@open-wc/testing';
import { memory } from '../support/browser.js';
import {
  afterTest,
  mount,
  mounted,
  nextFrame,
  picture,
  record,
  screenshot,
  stageOf,
  takeReports,
  until,
} from '../support/elements.js';
import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import { exportFiles, publish, RIG, rigUrl } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

const SMALL = 'style="width: 100px; height: 100px"';
const shownAt = async (element, x = 50, y = 50) => colorAt(await screenshot(element), x, y);

const contexts = new Set();
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (type, ...options) {
  const context = getContext.call(this, type, ...options);
  if (context && type.includes('webgl')) contexts.add(context);
  return context;
};

for (const pixi of MAJORS) {
  describe(`bad days on Pixi ${pixi}`, () => {
    let src;
    before(async () => (src = await rigUrl(USUAL_MINOR[pixi])));
    const lone = (attributes = '') =>
      `<spine-anim pixi="${pixi}" src="${src}" paused ${SMALL} ${attributes}></spine-anim>`;

    it('survives the loss of its context again and again, with its time kept', async () => {
      const first = await mounted(lone('animation="walk"') + lone('skin="cool"'));
      const second = first.nextElementSibling;
      await second.ready;
      first.advance(0.4);
      for (let loss = 0; loss < 3; loss++) {
        const { renderer } = first;
        renderer.gl.getExtension('WEBGL_lose_context').loseContext();
        await until(() => first.renderer && first.renderer !== renderer);
        await nextFrame();
        await nextFrame();
        expect([await shownAt(first), await shownAt(second)]).to.eql(['red', 'cyan']);
        expect(takeReports().map(({ code }) => code)).to.eql(['context-lost', 'context-lost']);
      }
      expect([first.status, first.time.toFixed(3)]).to.eql(['ready', '0.400']);
    });

    it('goes on when a listener removes its element, or the whole stage, in mid-frame', async () => {
      const walker = (x) => `<spine-anim src="${src}" animation="walk" x="${x}"></spine-anim>`;
      const stage = await stageOf(walker(-50) + walker(50), `pixi="${pixi}"`);
      const [first, second] = stage.children;
      first.addEventListener('spine-event', () => (first.remove(), first.status));
      stage.advance(0.5);
      const pixels = await picture(stage);
      expect([colorAt(pixels, 50, 100), colorAt(pixels, 150, 100), second.time]).to.eql([
        'clear',
        'red',
        0.5,
      ]);

      const bystander = await mounted(lone());
      second.addEventListener('spine-event', () => (stage.remove(), stage.status));
      stage.advance(0.5);
      expect(colorAt(await picture(bystander), 50, 50)).to.equal('red');
    });

    it('gives its textures back', async () => {
      const keeper = await mounted(lone());
      const { textures } = keeper.stats;
      for (let round = 0; round < 3; round++) {
        const visitor = await mounted(
          `<spine-anim pixi="${pixi}" src="${await rigUrl(USUAL_MINOR[pixi])}" ${SMALL}></spine-anim>`,
        );
        expect(keeper.stats.textures).to.equal(textures + 1);
        visitor.remove();
        await until(() => keeper.stats.textures === textures);
      }
    });
  });
}

describe('bad days', () => {
  let src;
  before(async () => (src = await rigUrl()));
  const lone = (url = src) => `<spine-anim src="${url}" animation="walk" ${SMALL}></spine-anim>`;

  for (const file of ['rig.json', 'rig.atlas', 'rig.png']) {
    it(`removal while ${file} is on its way is silent, and a return works`, async () => {
      const folder = await publish(exportFiles({ rig: RIG }));
      const release = await folder.hold(file);
      const anim = mount(lone(folder.url('rig.json')));
      const [holder, { ready }] = [anim.parentNode, anim];
      await folder.requested(file);
      anim.remove();
      await ready;
      await release();
      holder.append(anim);
      await anim.ready;
      expect(await shownAt(anim)).to.equal('red');
    });
  }

  it('removal after any number of microtasks is silent, and a return works', async () => {
    const keeper = await mounted(lone());
    for (let ticks = 0; ticks < 80; ticks++) {
      const stage = mount(`<spine-stage ${SMALL}>${lone()}</spine-stage>`);
      const holder = stage.parentNode;
      for (let tick = 0; tick < ticks; tick++) await undefined;
      stage.remove();
      await undefined;
      await undefined;
      holder.append(stage);
      await stage.ready;
      expect([stage.status, colorAt(await picture(stage), 50, 50)], `after ${ticks}`).to.eql([
        'ready',
        'red',
      ]);
      stage.remove();
    }
    expect(keeper.status).to.equal('ready');
  });

  it('a listener that throws stops nothing else', async () => {
    const stage = await stageOf(lone() + lone());
    const { onerror } = window;
    const thrown = [];
    window.onerror = (message) => thrown.push(message) > 0;
    afterTest(() => Object.assign(window, { onerror }));
    stage.firstElementChild.addEventListener('spine-event', () => {
      throw new Error('Oops');
    });
    const events = record(stage, 'spine-event');
    stage.advance(1);
    expect([thrown.length, events.length]).to.eql([2, 4]);
  });

  it('a hidden tab stops time, and it resumes without a jump', async () => {
    const anim = await mounted(lone());
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    afterTest(() => delete document.hidden);
    const steps = [];
    anim.addTickCallback((seconds) => steps.push(seconds));
    setHidden(true);
    for (const start = performance.now(); performance.now() - start < 400;) await nextFrame();
    expect(steps).to.eql([]);
    setHidden(false);
    await until(() => steps.length);
    expect(steps[0]).to.be.at.most(0.1);
  });

  it('a dialog that opens later shows its element', async () => {
    const dialog = mount(`<dialog>${lone()}</dialog>`);
    const anim = dialog.firstElementChild;
    await anim.ready;
    dialog.showModal();
    await until(() => anim.stats.frames > 0);
    expect(await shownAt(anim)).to.equal('red');
  });

  it('1,000 mounts and swaps leave nothing behind', async () => {
    const folder = await publish(exportFiles({ a: RIG, b: RIG }));
    const keeper = await stageOf(lone(folder.url('a.json')) + lone(folder.url('b.json')));
    const holder = mount('<div></div>');
    async function churn(mounts) {
      for (let count = 0; count < mounts; count += 25) {
        const children =
          '<spine-bone name="target" follow="pointer"></spine-bone><spine-html>Name</spine-html>';
        holder.innerHTML =
          `<spine-anim src="${folder.url('a.json')}" animation="walk" style="width: 20px; height: 20px">${children}</spine-anim>`.repeat(
            25,
          );
        await Promise.all([...holder.children].map((anim) => anim.ready));
        // One in each batch is a file that nothing else holds.
        const urlFor = (index) => (index ? folder.url('b.json') : `${folder.url('b.json')}?${count}`);
        await Promise.all(
          [...holder.children].map((anim, index) => Object.assign(anim, { src: urlFor(index) }).ready),
        );
      }
      holder.replaceChildren();
      // The clock has a listener until the keeper, which gets the renderer's canvas back, has drawn and rested.
      for (let frame = 0; frame < 4; frame++) await nextFrame();
      return { ...(await memory()), textures: keeper.stats.textures, contexts: contexts.size };
    }
    const before = await churn(100);
    const after = await churn(1000);
    for (const count of ['listeners', 'textures', 'contexts'])
      expect(after[count], count).to.be.at.most(before[count]);
    // The browser itself holds on to some of the last batch for a while. A leak would be many nodes a mount.
    expect(after.nodes - before.nodes).to.be.below(1000);
    expect(after.heap - before.heap).to.be.below(2e6);
  }).timeout(180_000);
});
