import { expect } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse, sendTouch } from '../support/browser.js';
import { closePages } from '../support/pages.js';
import { DESKTOP, openDemo, PHONE } from './demo-page.js';

describe('the game', () => {
  let page, stage, fox;

  async function open(viewport) {
    page = await openDemo('game/', viewport);
    [stage, fox] = [page.one('spine-stage'), page.one('#fox')];
    // Every step draws, and software WebGL takes its time by the pixel.
    stage.resolution = 0.25;
    stage.focus();
  }

  /** Steps in tenths of a second, once what was just added has loaded. */
  async function run(seconds) {
    await stage.ready;
    for (let step = 0; step < seconds * 10; step++) stage.advance(0.1);
  }

  async function hold(keys, seconds) {
    for (const down of keys) await sendKeys({ down });
    await run(seconds);
    for (const up of keys) await sendKeys({ up });
  }

  function clientPoint(x, y) {
    const [box, point] = [stage.getBoundingClientRect(), stage.worldToScreen(x, y)];
    return [Math.round(box.x + point.x), Math.round(box.y + point.y)];
  }

  const stars = () => page.all('sprite-anim[layer=sky]');
  const textOf = (id) => page.one(id).textContent;

  afterEach(async () => {
    const { problems } = page;
    await resetMouse();
    closePages();
    expect(problems).to.eql([]);
  });

  it('walks the fox in eight directions by keyboard, with the camera on it', async () => {
    await open(DESKTOP);
    const ways = {
      N: ['ArrowUp'],
      NE: ['ArrowUp', 'ArrowRight'],
      E: ['d'],
      SE: ['s', 'd'],
      S: ['ArrowDown'],
      SW: ['ArrowDown', 'a'],
      W: ['ArrowLeft'],
      NW: ['w', 'ArrowLeft'],
    };
    for (const [way, keys] of Object.entries(ways)) {
      const { x, y } = fox;
      await hold(keys, 0.1);
      expect(fox.current).to.equal(`walk_${way}`);
      expect(Math.sign(fox.x - x), way).to.equal(way.includes('E') - way.includes('W'));
      expect(Math.sign(fox.y - y), way).to.equal(way.includes('S') - way.includes('N'));
      expect(stage.worldToScreen(fox.x, fox.y).x).to.be.closeTo(stage.clientWidth / 2, 1);
    }
    await run(0.1);
    expect(fox.current).to.equal('idle_NW');
    expect(page.window.scrollY).to.equal(0);
  });

  it('throws a star with Space, which bursts and goes, and scores for a slime that is clicked', async () => {
    await open(DESKTOP);
    const slime = page.one('spine-anim');
    await sendMouse({ type: 'click', position: clientPoint(slime.x, slime.y - 30) });
    await run(0.2);
    expect([textOf('#score'), textOf('#progress')]).to.eql(['100', 'Round 1: 1 of 6']);
    expect(stars().map((star) => star.current)).to.eql(['burst']);

    const tag = slime.querySelector('.name-tag').getBoundingClientRect();
    const [x, y] = clientPoint(slime.x, slime.y - 100);
    expect(Math.hypot(tag.x + tag.width / 2 - x, tag.y + tag.height / 2 - y)).to.be.below(3);

    await sendKeys({ press: ' ' });
    await run(0.1);
    expect(stars().map((star) => star.current)).to.eql(['burst', 'fly']);
    await run(0.5);
    expect(stars()).to.eql([]);
    expect(textOf('#score'), 'a slime counts once').to.equal('100');
  });

  it('walks to a tap on a phone, and starts a new round when every slime is tagged', async () => {
    await open(PHONE);
    await sendTouch('start', ...clientPoint(-40, -50));
    await sendTouch('end');
    await run(0.4);
    expect(Math.hypot(fox.x + 40, fox.y + 50)).to.be.below(3);

    for (const slime of page.all('spine-anim')) {
      Object.assign(fox, { x: slime.x, y: slime.y + 20 });
      await sendKeys({ press: ' ' });
      await stage.ready;
      stage.advance(0.01);
    }
    expect([textOf('#score'), textOf('#progress')]).to.eql(['600', 'Round 1: all tagged!']);
    stage.advance(2);
    expect(textOf('#progress')).to.equal('Round 2: 0 of 6');
  });
});
