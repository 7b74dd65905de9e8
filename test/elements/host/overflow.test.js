import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse, sendTouch } from '../../support/browser.js';
import { mount, mounted, nextFrame, picture, record, screenshot, until } from '../../support/elements.js';
import { RENDERERS } from '../../support/engines.js';
import { publish, rigUrl } from '../../support/fixtures.js';
import { colorAt } from '../../support/pixels.js';

describe('overflow="visible"', () => {
  let src;
  before(async () => (src = await rigUrl()));
  afterEach(() => resetMouse());

  /** A box from 80, 80 to 120, 120 that frames only the rig's body, over a button. A unit is a pixel. */
  async function scene(attributes = '', tag = 'spine-anim', children = '') {
    const page = mount(`<div style="position: relative; width: 200px; height: 200px; overflow: auto">
      <button style="all: unset; position: absolute; inset: 0; background: magenta"></button>
      <${tag} paused overflow="visible" ${attributes} style="position: absolute; left: 80px; top: 80px; width: 40px; height: 40px">${children}</${tag}>
    </div>`);
    await page.lastElementChild.ready;
    return [page, ...page.children];
  }
  const skeleton = (attributes = '') => scene(`src="${src}" bounds="-20 -20 40 40" ${attributes}`);
  const colorsAt = async (page, ...points) => {
    const pixels = await screenshot(page);
    return points.map(([x, y]) => colorAt(pixels, x, y));
  };

  for (const renderer of RENDERERS) {
    it(`draws beyond the box, and its background only within, with ${renderer}`, async () => {
      const [page] = await scene(`src="${src}" bounds="-20 -20 40 40" background="cyan" ${renderer}`);
      expect(await colorsAt(page, [100, 60], [60, 140], [140, 140], [100, 140])).to.eql([
        'green',
        'blue',
        'white',
        'magenta',
      ]);
      page.lastElementChild.x = 30;
      page.lastElementChild.advance(0);
      expect(await colorsAt(page, [85, 100], [75, 100], [170, 140])).to.eql(['cyan', 'magenta', 'white']);
    });
  }

  it('makes no scroll bars, follows what moves, and can be turned off', async () => {
    const [page, , anim] = await skeleton('animation="jump" once');
    anim.advance(0.5);
    expect(await colorsAt(page, [100, 10])).to.eql(['green']);
    anim.x = 400;
    anim.advance(0);
    expect([page.scrollWidth, page.scrollHeight, page.clientWidth]).to.eql([200, 200, 200]);
    Object.assign(anim, { x: 0, overflow: 'clip' });
    anim.advance(0);
    expect(await colorsAt(page, [100, 10], [60, 140])).to.eql(['magenta', 'magenta']);
  });

  it('shows an element of a stage that is wholly outside the box, and leaves it out of a snapshot', async () => {
    const child = `<spine-anim src="${src}" x="70" scale="0.5"></spine-anim>`;
    const [page, , stage] = await scene('reference-size="40 40"', 'spine-stage', child);
    expect(await picture(stage)).to.include({ width: 40, height: 40 });
    expect(await colorsAt(page, [170, 100])).to.eql(['red']);
  });

  it('plays on while only what overflows is in view', async () => {
    const anim =
      await mounted(`<spine-anim src="${src}" animation="walk" bounds="-20 -20 40 40" overflow="visible"
      style="position: fixed; top: -50px; width: 40px; height: 40px"></spine-anim>`);
    await until(() => anim.time > 0);
  });

  it('takes the mouse out there only on what is drawn', async () => {
    const [page, button, anim] = await skeleton();
    const clicks = record(page, 'click');
    for (const position of [
      [60, 140],
      [100, 140],
      [140, 140],
      [30, 30],
    ])
      await sendMouse({ type: 'click', position });
    expect(clicks.map(({ target, slot }) => [target, slot])).to.eql([
      [anim, 'foot'],
      [button, undefined],
      [anim, 'hand'],
      [button, undefined],
    ]);
  });

  it('lets go of a still mouse when the art moves from under it', async () => {
    const [, button, anim] = await skeleton('animation="walk"');
    await sendMouse({ type: 'move', position: [60, 140] });
    expect(document.elementFromPoint(60, 140)).to.equal(anim);
    anim.advance(0.5);
    expect(document.elementFromPoint(60, 140)).to.equal(button);
  });

  it('takes a finger out there only on what is drawn', async () => {
    const [page, button, anim] = await skeleton();
    const events = record(page, 'pointerdown', 'pointerup', 'click');
    for (const [position, target] of [
      [[60, 140], anim],
      [[160, 100], button],
    ]) {
      await sendTouch('start', ...position);
      await sendTouch('end');
      await until(() => events.length >= 3);
      expect(events.splice(0).map((event) => [event.type, event.target === target])).to.eql([
        ['pointerdown', true],
        ['pointerup', true],
        ['click', true],
      ]);
      await nextFrame();
    }
  });

  it('lets the pointer through the clear part of a sprite', async () => {
    const pen = new OffscreenCanvas(160, 160).getContext('2d');
    pen.fillRect(0, 0, 80, 160);
    const image = (await publish({ 'half.png': pen.canvas })).url('half.png');
    const [page, button, sprite] = await scene(`src="${image}" fit="none"`, 'sprite-anim');
    const clicks = record(page, 'click');
    for (const position of [
      [40, 100],
      [160, 100],
    ])
      await sendMouse({ type: 'click', position });
    expect(clicks.map(({ target }) => target)).to.eql([sprite, button]);
  });
});
