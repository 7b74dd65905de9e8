import { expect } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse, sendTouch } from '../support/browser.js';
import { closePages } from '../support/pages.js';
import { DESKTOP, openDemo, PHONE, snapshotOf } from './demo-page.js';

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
    for (let step = 0; step < seconds * 10; step++) {
      stage.advance(0.1);
      // What awaits a tween goes on, as it would between frames.
      await stage.ready;
    }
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

  it('walks the fox in eight directions by keyboard, and the camera glides after it', async () => {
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
    }
    const lag = () => stage.clientWidth / 2 - stage.worldToScreen(fox.x, fox.y).x;
    expect(lag()).to.be.above(10);
    stage.advance(2);
    expect([fox.current, Math.abs(lag()) < 1]).to.eql(['idle_NW', true]);
    expect(page.window.scrollY).to.equal(0);
  });

  it('stops the fox at the wood, and the camera before the tiled ground ends', async () => {
    await open(DESKTOP);
    Object.assign(fox, { x: 900, y: 660 });
    await hold(['ArrowRight', 'ArrowDown'], 0.5);
    stage.advance(2);
    const corner = stage.screenToWorld(stage.clientWidth, stage.clientHeight);
    expect([fox.x, fox.y, Math.round(corner.x), Math.round(corner.y)]).to.eql([940, 700, 1200, 900]);
    const { data } = await snapshotOf(stage);
    expect(data.filter((alpha, at) => at % 4 === 3 && alpha < 255)).to.have.length(0);
  });

  it('picks up a gem that the fox walks into, with sparks, and scores when it has flown to the score', async () => {
    await open(DESKTOP);
    stage.advance(1.2);
    const gem = page.one('.gem');
    Object.assign(fox, { x: gem.x - 70, y: gem.y });
    await run(0.1);
    expect(gem.layer).to.equal('meadow');
    await hold(['ArrowRight'], 0.2);
    expect([gem.layer, textOf('#score')]).to.eql(['ui', '0']);
    expect(page.one('#sparks').getBounds().width).to.be.above(40);
    await run(0.5);
    expect([gem.isConnected, textOf('#score')]).to.eql([false, '25']);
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
    expect(page.all('.gem').at(-1).y, 'its gem has landed').to.equal(slime.y);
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
