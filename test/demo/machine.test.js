import { expect } from '@open-wc/testing';
import { CORAL, GOLD, INK, SKY } from '../../art/drawing/colors.js';
import { sendKeys, sendMouse, sendTouch } from '../support/browser.js';
import { closePages } from '../support/pages.js';
import { areaOf, openDemo, PHONE, snapshotOf, spotsOf } from './demo-page.js';

/** Random numbers: one under the chance of a win, and then the fourth symbol of six. */
const GEMS = [0, 0.55];
const GOLDEN_RATIO = 1.618034;
/** From the button's press until the reels have stopped and a little after. */
const SPIN_SECONDS = 2.25;
const POPUP_SECONDS = 3;

const overCabinet = (pixels, color) => spotsOf(pixels, color).filter(({ y }) => y < pixels.height / 4);

async function openMachine(viewport) {
  const page = await openDemo('', viewport);
  const [stage, layout] = [page.one('spine-stage'), page.one('spine-layout')];
  const { Math, AudioBufferSourceNode } = page.window;

  // Every round wins with gems, and the numbers after those are the same each time.
  let drawn = 0;
  Math.random = () => GEMS[drawn++] ?? (drawn * GOLDEN_RATIO) % 1;
  const rig = ({ detail }) => detail.name === 'spin' && (drawn = 0);
  page.window.addEventListener('spine-event', rig, { capture: true });

  const { start } = AudioBufferSourceNode.prototype;
  const firstSound = new Promise((resolve) => {
    AudioBufferSourceNode.prototype.start = function (...when) {
      resolve(this.buffer);
      start.apply(this, when);
    };
  });

  return {
    ...page,
    stage,
    layout,
    firstSound,
    log: () => page.all('.event-log li').map((line) => line.textContent),
    button() {
      const bone = layout.bonePosition('button_spin');
      const [box, { x, y }] = [stage.getBoundingClientRect(), stage.worldToScreen(bone.x, bone.y)];
      return [Math.round(box.x + x), Math.round(box.y + y)];
    },
    async choosePixi(pixi) {
      page.one(`[name=pixi][value="${pixi}"]`).click();
      await page.settled();
    },
    /** In steps, so that the page's script answers each cue before the next. */
    async run(seconds) {
      for (let left = seconds; left > 0; left -= 0.75) await stage.advance(Math.min(left, 0.75));
    },
  };
}

describe('the slot machine on a desktop', () => {
  let machine;
  before(async () => (machine = await openMachine()));
  afterEach(() => expect(machine.problems).to.eql([]));
  after(closePages);

  const score = () => Number(machine.layout.getText('score').replace(',', ''));

  for (const pixi of [8, 7, 6, 5, 4]) {
    it(`keeps its score on Pixi ${pixi}, and plays a winning round there`, async () => {
      const { stage, layout } = machine;
      const held = score();
      for (const symbol of machine.all('spine-instance[skin]')) symbol.setAttribute('skin', 'grapes');
      await machine.choosePixi(pixi);
      expect([stage.info.pixi, score()]).to.eql([pixi, held]);
      expect(machine.one('output').value).to.include(`on Pixi ${pixi}`);
      const before = await snapshotOf(stage);

      machine.one('.event-log').replaceChildren();
      await sendMouse({ type: 'click', position: machine.button() });
      await machine.run(SPIN_SECONDS + 0.25);
      expect(score(), 'the score, counting').to.be.within(held + 1, held + 499);
      await machine.run(0.5);
      expect([score(), layout.getText('prize')]).to.eql([held + 500, '+500']);

      const after = await snapshotOf(stage);
      const gained = (color) => areaOf(after, color) - areaOf(before, color);
      expect(gained(SKY[0]), 'the gems').to.be.above(1000);
      expect(gained(CORAL[0]), 'the popup').to.be.above(3000);
      const coins = (pixels) => overCabinet(pixels, GOLD[1]).length;
      expect(coins(after) - coins(before), 'the coins').to.be.above(700);
      expect(machine.log().filter((line) => line.includes('reel_stop'))).to.have.length(3);
      stage.advance(POPUP_SECONDS);
    });
  }

  it('pays a round that a change of export cuts short', async () => {
    const held = score();
    machine.layout.press('spin');
    await machine.run(0.25);
    await machine.choosePixi(8);
    await machine.run(SPIN_SECONDS + 0.75);
    expect(score()).to.equal(held + 500);
  });

  it('plays a sound', async () => {
    await sendMouse({ type: 'click', position: machine.button() });
    await machine.run(SPIN_SECONDS + 0.75);
    const samples = (await machine.firstSound).getChannelData(0);
    expect(samples.some((level) => level > 0.05)).to.equal(true);
  });

  it('spins from the keyboard, once at a time, and says what came up', async () => {
    const held = score();
    machine.one('nav a:last-child').focus();
    await sendKeys({ press: 'Tab' });
    await sendKeys({ press: 'Enter' });
    await machine.run(0.75);
    await sendKeys({ press: 'Space' });
    await machine.run(2 * SPIN_SECONDS);
    expect(score()).to.equal(held + 500);
    expect(machine.one('[role=status]').textContent).to.equal(`gem, gem, gem. Score ${held + 500}.`);
  });

  it('turns the eyes of the fox to the pointer', async () => {
    async function pupilsWithPointerAt(x) {
      await sendMouse({ type: 'move', position: [x, 300] });
      machine.stage.advance(0);
      const dark = overCabinet(await snapshotOf(machine.stage), INK);
      return dark.reduce((sum, { x }) => sum + x, 0) / dark.length;
    }
    expect((await pupilsWithPointerAt(1200)) - (await pupilsWithPointerAt(20))).to.be.above(3);
  });

  it('moves the button from beside the reels to under them in a tall box', () => {
    function buttonFromCabinet() {
      machine.stage.advance(0.1);
      const [button, cabinet] = ['button_spin', 'cabinet'].map((bone) => machine.layout.bonePosition(bone));
      return { x: button.x - cabinet.x, y: button.y - cabinet.y };
    }
    expect(buttonFromCabinet().x).to.be.above(400);
    machine.one('[value=portrait]').click();
    expect(buttonFromCabinet().y).to.be.above(400);
  });
});

describe('the slot machine on a phone', () => {
  after(closePages);

  it('spins at a touch, with no scrolling to reach the button', async () => {
    const machine = await openMachine(PHONE);
    await sendTouch('start', ...machine.button());
    await sendTouch('end');
    await machine.run(SPIN_SECONDS + 0.75);
    expect(machine.layout.getText('score')).to.equal('500');
    expect(machine.problems).to.eql([]);
  });
});
