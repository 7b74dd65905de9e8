import { expect } from '@open-wc/testing';
import { colorGrid } from '../sprite/sheets.js';
import { mount, picture, stageOf, wantsFrames } from '../support/elements.js';
import { publish, rigUrl } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

/** What a promise has come to by now. */
const outcome = (promise) => Promise.race([promise, new Promise((done) => setTimeout(done, 0, 'pending'))]);

describe('tween()', () => {
  async function group(attributes = '') {
    const stage = await stageOf(`<spine-group><spine-group ${attributes}></spine-group></spine-group>`);
    return [stage, stage.querySelector('spine-group spine-group')];
  }

  it('moves every value, and resolves at the end with just those values', async () => {
    const [stage, element] = await group('x="10" tint="#ff0000"');
    const values = { x: 30, y: -40, scale: [3, 5], rotation: 720, alpha: 0, tint: 'blue' };
    const now = () => Object.fromEntries(Object.keys(values).map((name) => [name, element[name]]));
    const done = element.tween(values, { duration: 1 });
    stage.advance(0.5);
    expect(now()).to.eql({ x: 20, y: -20, scale: [2, 3], rotation: 360, alpha: 0.5, tint: 0x800080 });
    expect(await outcome(done)).to.equal('pending');
    for (let step = 0; step < 5; step++) stage.advance(0.1);
    expect([now(), await outcome(done), wantsFrames(stage)]).to.eql([values, true, false]);
  });

  for (const easing of [
    'ease-in-out',
    'cubic-bezier(.3, 1.8, .6, 1)',
    'steps(3, start)',
    'linear(0, 0.9 20%, 1)',
  ]) {
    it(`eases by ${easing} as CSS does, after its delay`, async () => {
      const [stage, element] = await group();
      const box = mount('<div style="position: absolute"></div>');
      const css = box.animate(
        { left: ['0px', '100px'] },
        { duration: 1000, delay: 250, easing, fill: 'both' },
      );
      css.pause();
      element.tween({ x: 100 }, { duration: 1, delay: 0.25, easing });
      for (let tenth = 1; tenth <= 14; tenth++) {
        stage.advance(0.1);
        css.currentTime = tenth * 100;
        expect(element.x, `at ${tenth}`).to.be.closeTo(parseFloat(getComputedStyle(box).left), 0.05);
      }
    });
  }

  it('keeps an overshooting alpha and tint in range', async () => {
    const [stage, element] = await group('alpha="0" tint="black"');
    element.tween({ alpha: 1, tint: 'white' }, { duration: 1, easing: 'linear(0, 2, 1)' });
    stage.advance(0.5);
    expect([element.alpha, element.tint]).to.eql([1, 0xffffff]);
  });

  it('gives up a value that something else sets, even to what it is, and goes on with the rest', async () => {
    const [stage, element] = await group();
    const first = element.tween({ x: 100, y: 100, alpha: 0 }, { duration: 1 });
    element.x = 0;
    expect(await outcome(first)).to.equal(false);
    stage.advance(0.5);
    const second = element.tween({ y: 0 }, { duration: 1 });
    stage.advance(0.5);
    expect([element.x, element.y, element.alpha]).to.eql([0, 25, 0]);
    element.setAttribute('y', '7');
    stage.advance(1);
    expect([element.y, await outcome(second)]).to.eql([7, false]);
  });

  it('runs in its element’s time, through a move, and ends when that is removed', async () => {
    const [stage, element] = await group('speed="2"');
    const done = element.tween({ x: 100 }, { duration: 2 });
    element.parentElement.paused = true;
    stage.advance(1);
    expect(element.x).to.equal(0);
    stage.append(element);
    stage.advance(0.5);
    expect(element.x).to.equal(50);
    element.remove();
    expect([await outcome(done), await outcome(element.tween({ x: 0 }))]).to.eql([false, false]);
  });

  it('starts on an element that is about to be added', async () => {
    const [stage] = await group();
    const element = document.createElement('spine-group');
    const done = element.tween({ x: 8 });
    stage.append(element);
    stage.advance(0.3);
    expect([element.x, await outcome(done)]).to.eql([8, true]);
  });

  it('draws a skeleton and a resting sprite on their way', async () => {
    const sheet = (await publish({ 'grid.png': colorGrid() })).url('grid.png');
    const stage = await stageOf(
      `<spine-anim src="${await rigUrl()}"></spine-anim><sprite-anim src="${sheet}" size="8 8" frame="3"></sprite-anim>`,
    );
    stage.children[0].tween({ x: 120 }, { duration: 1 });
    stage.children[1].tween({ y: 160 }, { duration: 0.4, delay: 0.3 });
    for (let step = 0; step < 5; step++) stage.advance(0.1);
    const pixels = await picture(stage);
    expect([colorAt(pixels, 160, 100), colorAt(pixels, 100, 180)]).to.eql(['red', 'yellow']);
  });

  it('runs on the page’s clock, with nothing else moving', async () => {
    const [stage, element] = await group();
    stage.paused = false;
    expect(await element.tween({ x: 5 }, { duration: 0.05 })).to.equal(true);
  });

  it('rejects what it cannot take, and changes nothing', async () => {
    const [stage, element] = await group();
    const running = element.tween({ x: 10 });
    const messageOf = (...parts) => element.tween(...parts).catch(({ message }) => message);
    expect(await messageOf({ x: 1, opacity: 0 })).to.contain(
      'opacity. Use x, y, scale, rotation, alpha, tint.',
    );
    expect(await messageOf({ alpha: 50 })).to.contain('from 0 to 1');
    expect(await messageOf({ x: 1 }, { easing: 'bouncy' })).to.contain('bouncy');
    expect(await messageOf({ x: 1 }, { duration: -1 })).to.match(/duration/i);
    for (const parts of [
      [],
      [{ x: 1 }, 0.5],
      [{ x: 1 }, { duration: '1' }],
      [{ x: 1 }, { duration: Infinity }],
    ])
      expect(await messageOf(...parts)).to.contain('as in tween(');
    stage.advance(1);
    expect(await running).to.equal(true);
  });
});
