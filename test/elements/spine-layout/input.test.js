import { expect } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse, sendTouch } from '../../support/browser.js';
import { mounted, record, screenshot } from '../../support/elements.js';
import { MAJORS } from '../../support/engines.js';
import { rigUrl } from '../../support/fixtures.js';
import { colorAt } from '../../support/pixels.js';
import { listen, openScene, placeOf, sharedFolder } from './scene.js';

const [GO, BUY, NOTHING, OUTSIDE] = [
  [40, 160],
  [145, 175],
  [100, 130],
  [400, 300],
];
const moveTo = (position) => sendMouse({ type: 'move', position });
const click = (position, button) => sendMouse({ type: 'click', position, button });
const buttonsOf = (layout) => [...layout.shadowRoot.querySelectorAll('button')];
const named = (key, steps) => steps.split(' ').map((step) => `${key}_${step}`);

afterEach(() => resetMouse());

for (const major of MAJORS) {
  describe(`a layout's buttons on Pixi ${major}`, () => {
    it('answer a mouse, a finger and the keyboard', async () => {
      const { stage, layout } = await openScene({ major });
      const heard = listen(layout);
      const events = record(stage, 'spine-event');
      await click(GO);
      await moveTo(NOTHING);
      expect(heard()).to.deep.equal(named('go', 'hover down up click out unhover'));
      expect(events[3].detail).to.deep.equal({ name: 'go_click', source: 'button', spineId: 'root' });

      await sendTouch('start', ...BUY);
      await sendTouch('end', ...BUY);
      expect(heard()).to.deep.equal(named('buy', 'hover down up click out unhover'));

      await sendKeys({ press: 'Tab' });
      await sendKeys({ press: 'Enter' });
      await sendKeys({ press: 'Tab' });
      await sendKeys({ down: ' ' });
      expect(heard()).to.deep.equal([
        ...named('go', 'hover down up click out unhover'),
        ...named('buy', 'hover down'),
      ]);
      await sendKeys({ up: ' ' });
      expect(heard()).to.deep.equal(named('buy', 'up click'));
      expect(buttonsOf(layout).map(({ ariaLabel }) => ariaLabel)).to.deep.equal(['go', 'Buy now']);
    });
  });
}

describe("a layout's input", () => {
  it('ends a press that is released elsewhere, even outside the stage, and takes no other button', async () => {
    const heard = listen((await openScene()).layout);
    for (const place of [NOTHING, [100, 100], OUTSIDE]) {
      await moveTo(GO);
      await sendMouse({ type: 'down' });
      await moveTo(place);
      await sendMouse({ type: 'up' });
      expect(heard(), String(place)).to.deep.equal(named('go', 'hover down out unhover up_out'));
    }
    await click(GO, 'middle');
    expect(heard()).to.deep.equal(['go_hover']);
  });

  it('does not click for a finger that slides off', async () => {
    const heard = listen((await openScene()).layout);
    await sendTouch('start', ...GO);
    await sendTouch('move', 40, 100);
    await sendTouch('end', 40, 100);
    expect(heard()).to.have.members(named('go', 'hover down out unhover up_out'));
  });

  it('works alone, at the scale of its box, with a pointer cursor', async () => {
    const src = (await sharedFolder('4.2')).url('root.json');
    const layout = await mounted(`<spine-layout src="${src}" style="width: 400px; height: 400px">`);
    const heard = listen(layout);
    await click([80, 320]);
    expect(getComputedStyle(layout.shadowRoot.elementFromPoint(80, 320)).cursor).to.equal('pointer');
    await moveTo([500, 320]);
    expect(heard()).to.deep.equal(named('go', 'hover down up click out unhover'));
    expect(buttonsOf(layout)[0].getBoundingClientRect()).to.include({ x: 40, y: 280, width: 80 });
  });

  it('is covered by HTML and by another drawable, but not by its own children', async () => {
    const anim = `<spine-anim src="${await rigUrl('4.3')}" scale="0.5"`;
    const { layout } = await openScene({
      children: `${anim} attach="root/button_go"></spine-anim>
        <spine-html x="-45" y="75"><div style="width: 10px; height: 10px"></div></spine-html>`,
      beside: `${anim} x="45" y="75"></spine-anim>`,
    });
    const heard = listen(layout);
    await click(BUY);
    await click([55, 175]);
    expect(heard()).to.deep.equal([]);
    await click(GO);
    expect(heard()).to.deep.equal(named('go', 'hover down up click'));
  });

  it('gives ordinary clicks the slot, and not a child that hangs under it', async () => {
    const children = `<spine-anim src="${await rigUrl('4.3')}" attach="root/hat"></spine-anim>`;
    const { stage } = await openScene({ children });
    const clicks = record(stage, 'click');
    for (const place of [
      [160, 40],
      [100, 100],
      [115, 100],
    ])
      await click(place);
    expect(clicks.map(({ target, slot }) => `${target.localName} ${slot}`)).to.deep.equal([
      'spine-layout cell_2/tile',
      'spine-layout root/body',
      'spine-anim body',
    ]);
  });

  it('notices a button that moves from under a resting mouse', async () => {
    const { stage, layout } = await openScene();
    await moveTo([40, 170]);
    const heard = listen(layout);
    layout.state = 'raised';
    stage.advance(0);
    expect(heard()).to.deep.equal(named('go', 'out unhover'));
  });

  it('moves pointer bones by their strength, wherever the layout is', async () => {
    const { layout } = await openScene({ attributes: 'x="20" scale="2" pointer-strength="0.5"' });
    await moveTo([280, 20]);
    expect(placeOf(layout, 'eye_followPointer')).to.deep.equal([40, -20]);
    layout.pointerStrength = null;
    expect(placeOf(layout, 'eye_followPointer')).to.deep.equal([80, -40]);
  });

  it('shows a focus ring that follows the button', async () => {
    const { stage, layout } = await openScene();
    const edge = async (y) => colorAt(await screenshot(stage), 20, y);
    expect(await edge(160)).to.equal('blue');
    await sendKeys({ press: 'Tab' });
    layout.state = 'raised';
    stage.advance(0);
    const pixels = await screenshot(stage);
    expect([20, 22, 30].map((x) => colorAt(pixels, x, 120))).to.deep.equal(['white', '16,16,16,255', 'blue']);
    await expect(stage).to.be.accessible();
  });

  it('takes a hidden button out of the tab order, and drops its press', async () => {
    const { stage, layout } = await openScene();
    const [, buy] = buttonsOf(layout);
    buy.focus();
    await sendKeys({ down: ' ' });
    const heard = listen(layout);
    layout.state = 'shut';
    stage.advance(0);
    await sendKeys({ up: ' ' });
    expect([buy.hidden, heard()]).to.deep.equal([true, named('buy', 'up_out out unhover')]);
    layout.state = '';
    layout.setText('caption', 'Sold');
    stage.advance(0);
    expect([buy.hidden, buy.ariaLabel]).to.deep.equal([false, 'Sold']);
  });

  it('keeps the focus on a button through a reload', async () => {
    const { layout } = await openScene();
    buttonsOf(layout)[1].focus();
    await layout.reload();
    const heard = listen(layout);
    await sendKeys({ press: 'Enter' });
    expect(heard()).to.deep.equal(named('buy', 'down up click'));
  });

  it('presses from code', async () => {
    const { layout } = await openScene();
    const heard = listen(layout);
    expect([layout.press('go'), heard()]).to.deep.equal([true, named('go', 'down up click')]);
  });
});
