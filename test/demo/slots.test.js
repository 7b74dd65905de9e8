import { expect } from '@open-wc/testing';
import { CORAL, CREAM, GOLD, MINT, NIGHT, SKY } from '../../art/drawing/colors.js';
import { resetMouse, screenshot, sendKeys, sendMouse, sendTouch } from '../support/browser.js';
import { closePages } from '../support/pages.js';
import { areaOf, openDemo, PHONE, snapshotOf, spotsOf } from './demo-page.js';

/** The random numbers that draw a gem, and a seven, a bell and a cherry. */
const [GEM, ...OTHERS] = [0.25, 0, 0.4, 0.99];
/** Until the last reel has stopped. */
const SPIN_SECONDS = 2;

async function openSlots(viewport) {
  const page = await openDemo('slots/', viewport);
  const [stage, game] = [page.one('spine-stage'), page.one('#slots')];

  function placeOf(bone) {
    const [box, { x, y }] = [stage.getBoundingClientRect(), game.bonePosition(bone)];
    const screen = stage.worldToScreen(x, y);
    return [Math.round(box.x + screen.x), Math.round(box.y + screen.y)];
  }

  return {
    ...page,
    stage,
    game,
    placeOf,
    click: (key) => sendMouse({ type: 'click', position: placeOf(`button_${key}`) }),
    focused: () => game.shadowRoot.activeElement?.ariaLabel,
    status: () => page.one('[role=status]').textContent,
    /** The next round has gems in the middle row of that many reels, and no other line. */
    rig(length) {
      let drawn = -1;
      page.window.Math.random = () => {
        const [reel, row] = [Math.floor(++drawn / 3), drawn % 3];
        return row === 1 && reel < length ? GEM : OTHERS[(reel + row) % 3];
      };
    },
    /** In steps, so that the page's script answers each cue before the next. */
    async run(seconds) {
      for (let left = seconds; left > 0; left -= 0.5) {
        stage.advance(Math.min(left, 0.5));
        await new Promise((resolve) => setTimeout(resolve));
      }
      await stage.ready;
    },
    /** Where a colour is drawn, in the game's own units. */
    async spots(color) {
      const pixels = await snapshotOf(stage);
      const ratio = pixels.width / stage.clientWidth;
      return spotsOf(pixels, color).map(({ x, y }) => stage.screenToWorld(x / ratio, y / ratio));
    },
    area: async (color) => areaOf(await snapshotOf(stage), color),
  };
}

describe('the slot game on a desktop', () => {
  let slots;
  before(async () => (slots = await openSlots()));
  afterEach(() => expect(slots.problems).to.eql([]));
  after(() => resetMouse().then(closePages));

  it('has filled its preloader, and then its reels', async () => {
    expect([slots.one('progress').value, slots.one('progress').checkVisibility()]).to.eql([1, false]);
    expect(slots.all('.reel').map(({ spineIds }) => spineIds.length)).to.eql([6, 6, 6, 6, 6]);
    await screenshot(slots.stage, 'slots-ready');
  });

  it('plays a winning round by the mouse: masked, blurred, and with no second spin', async () => {
    const { game, stage } = slots;
    const [green, cream] = [await slots.area(MINT[0]), await slots.area(CREAM[0])];
    await slots.click('bet_up');
    slots.rig(4);
    await slots.click('spin');
    await slots.run(0.75);
    await slots.click('spin');
    stage.advance(0);
    await screenshot(stage, 'slots-spinning');
    expect(await slots.area(MINT[0]), 'the spin button, dimmed').to.be.below(green / 20);
    expect(await slots.area(CREAM[0]), 'the reels, smeared').to.be.below(cream * 0.95);
    expect((await slots.spots(CORAL[0])).filter(({ y }) => y < -260)).to.have.length(
      0,
      'symbols over the cabinet',
    );

    await slots.run(SPIN_SECONDS - 0.75);
    await slots.run(0.5);
    await screenshot(stage, 'slots-win');
    expect([game.getText('credit'), game.getText('prize')]).to.eql(['1,280', '+300']);
    expect(slots.status()).to.equal('4 × gem: you win 300. Credit 1,280.');
    const gems = (await slots.spots(SKY[0])).filter(({ y }) => Math.abs(y) < 60);
    expect(new Set(gems.map(({ x }) => Math.round(x / 150) + 3))).to.eql(new Set([1, 2, 3, 4]));
    const coins = (await slots.spots(GOLD[1])).filter(({ x, y }) => Math.abs(x) < 370 && y < -70 && y > -180);
    expect(coins.length, 'the coins').to.be.above(200);
    await slots.run(3);
  });

  it('opens a paytable that keeps the pointer and the focus, and loses a round by the keyboard', async () => {
    const { game, stage } = slots;
    await resetMouse();
    slots.one('nav a:last-child').focus();
    await sendKeys({ press: 'Tab' });
    expect(slots.focused()).to.equal('Paytable');
    await sendKeys({ press: 'Enter' });
    await slots.run(0.5);
    await sendKeys({ press: 'Tab' });
    await screenshot(stage, 'slots-paytable');
    expect([slots.focused(), game.getText('pays_3')]).to.eql(['Close the paytable', '100 - 300 - 1000']);
    expect(await slots.area(NIGHT[0])).to.be.above(20_000);
    await slots.click('spin');
    await sendKeys({ press: 'Escape' });
    await slots.run(0.5);
    expect([slots.focused(), game.getText('credit')]).to.eql(['Paytable', '1,280']);

    slots.rig(2);
    for (const press of ['Tab', 'Tab', 'Tab', 'Space']) await sendKeys({ press });
    await slots.run(SPIN_SECONDS);
    expect([slots.status(), slots.focused()]).to.eql(['No win. Credit 1,260.', 'Spin']);
  });
});

describe('the slot game on a phone', () => {
  after(closePages);

  it('spins at a touch', async () => {
    const slots = await openSlots(PHONE);
    slots.rig(5);
    await sendTouch('start', ...slots.placeOf('button_spin'));
    await sendTouch('end');
    await slots.run(SPIN_SECONDS);
    expect([slots.status(), slots.problems]).to.eql(['5 × gem: you win 500. Credit 1,490.', []]);
  });
});
