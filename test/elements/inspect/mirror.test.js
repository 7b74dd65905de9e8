import { expect } from '@open-wc/testing';
import { stageOf, until } from '../../support/elements.js';
import { rigUrl } from '../../support/fixtures.js';
import { openScene } from '../spine-layout/scene.js';

const attributesOf = ({ attributes }) =>
  Object.fromEntries(
    [...attributes].filter(({ name }) => !/src|state/.test(name)).map(({ name, value }) => [name, value]),
  );

describe('attributes with `inspect`', () => {
  const staged = async (attributes) =>
    (await stageOf(`<spine-anim src="${await rigUrl()}" ${attributes}></spine-anim>`, 'inspect'))
      .firstElementChild;

  it('show what a script has set and what plays, and leave what is true as it was written', async () => {
    const hero = await staged('y="5.0" once skin="cool" mask="-90,-90,180,180"');
    Object.assign(hero, {
      x: 100 / 3,
      scale: [2, -1],
      tint: 0x00ff80,
      animation: 'walk, wave',
      bounds: { x: 0, y: 0, width: 10, height: 20 },
      images: { 'other.png': 'b.png' },
      once: false,
      baked: false,
      skin: undefined,
      time: 0.2,
    });
    await hero.ready;
    hero.advance(0);
    await until(() => hero.hasAttribute('x') && hero.dataset.spinePlaying);
    expect(attributesOf(hero)).to.eql({
      y: '5.0',
      mask: '-90,-90,180,180',
      x: '33.3333',
      scale: '2 -1',
      tint: '#00ff80',
      animation: 'walk, wave',
      bounds: '0 0 10 20',
      images: '{"other.png":"b.png"}',
      baked: 'false',
      'data-spine-playing': 'walk, wave',
    });
    expect([hero.x, hero.skin]).to.eql([100 / 3, '']);
  });

  it('stop no tween, and can still be edited', async () => {
    const hero = await staged('');
    const arrived = hero.tween({ x: 100 }, { duration: 1 });
    hero.advance(0.5);
    await until(() => hero.getAttribute('x') === '50');
    hero.advance(0.5);
    expect(await arrived).to.equal(true);
    hero.setAttribute('x', '50');
    expect(hero.x).to.equal(50);
  });

  it('name a layout’s states and an instance’s animation, for as long as `inspect` is on', async () => {
    const children = '<spine-instance name="root"></spine-instance>';
    const { stage, layout } = await openScene({ attributes: 'state="right"', children });
    stage.inspect = true;
    await until(() => layout.dataset.spinePlaying);
    expect(layout.dataset.spinePlaying).to.equal('right');
    expect(layout.firstElementChild.dataset.spinePlaying).to.contain('state_right/slide');
    stage.inspect = false;
    await stage.updateComplete;
    expect(stage.querySelectorAll('[data-spine-playing]')).to.have.length(0);
  });
});
