import { expect } from '@open-wc/testing';
import { afterTest, mounted, nextFrame, screenshot, stageOf, until } from '../../support/elements.js';
import { rigUrl } from '../../support/fixtures.js';
import { drawnBox, pixelsOf } from '../../support/pixels.js';
import { openScene } from '../spine-layout/scene.js';

const sides = ({ x, y, width, height }) => [x, y, width, height].map((length) => Math.round(length) + 0);
const reported = (element) => sides(element.getBoundingClientRect());
/** The box that the browser has laid out, as the picker and Playwright see it. */
const laidOut = (element) => sides(Element.prototype.getBoundingClientRect.call(element));
const idAt = (x, y) => document.elementFromPoint(x, y).id;
const NONE = [0, 0, 0, 0];

let anim;
before(async () => {
  const src = await rigUrl();
  anim = (attributes = '', children = '') =>
    `<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`;
});

describe('getBoundingClientRect() in a stage', () => {
  it('is the rectangle of the art, as it is now', async () => {
    const stage = await stageOf(anim('x="20" animation="jump" once'));
    const hero = stage.firstElementChild;
    expect(reported(hero)).to.eql([70, 50, 100, 100]);
    hero.x = -20;
    expect(reported(hero)).to.eql([30, 50, 100, 100]);
    stage.advance(0.5);
    expect(reported(hero)).to.eql([30, 0, 100, 150]);
    hero.hidden = true;
    expect(reported(hero)).to.eql(NONE);
  });

  it('follows the padding and the CSS transform of the stage, and leaves a lone element its box', async () => {
    const stage = await stageOf(`<spine-group>${anim('x="20"')}</spine-group>`);
    stage.style.cssText +=
      'padding: 10px; transform-origin: 0 0; transform: translate(500px, 0) rotate(90deg) scale(2)';
    expect(reported(stage.firstElementChild)).to.eql([180, 160, 200, 200]);
    expect(reported(await mounted(anim('style="width: 300px; height: 80px"')))).to.eql([0, 0, 300, 80]);
  });

  it('is a slot’s image, and a square around a bone’s joint', async () => {
    const stage = await stageOf(
      anim('', '<spine-slot name="foot"></spine-slot><spine-bone name="hand"></spine-bone>'),
    );
    expect(reported(stage.querySelector('spine-slot'))).to.eql([50, 130, 20, 20]);
    expect(reported(stage.querySelector('spine-bone'))).to.eql([134, 134, 12, 12]);
  });
});

describe('the boxes of `inspect`', () => {
  it('lie over the art, nested, and follow it', async () => {
    const parts = '<spine-slot name="foot"></spine-slot><spine-bone name="hand"></spine-bone>';
    const hat = anim('id="hat" attach="hat" scale="0.2"');
    const stage = await stageOf(anim('id="hero" animation="idle"', hat + parts), 'inspect');
    const all = () => [...stage.querySelectorAll('*')].map(laidOut);
    expect(all()).to.eql([[50, 50, 100, 100], [90, 50, 20, 20], [50, 130, 20, 20], [134, 134, 12, 12]]); // prettier-ignore
    stage.firstElementChild.y = 10;
    stage.advance(0.5);
    expect(all()).to.eql([[50, 60, 100, 100], [110, 60, 20, 20], [50, 140, 20, 20], [134, 144, 12, 12]]); // prettier-ignore
    expect(stage.querySelectorAll('[style]')).to.have.length(0);
    stage.inspect = false;
    await stage.updateComplete;
    expect(all()).to.eql([NONE, NONE, NONE, NONE]);
  });

  it('cover one spine of a layout', async () => {
    const { stage, layout } = await openScene({
      children: '<spine-instance name="cell_2"></spine-instance>',
    });
    stage.inspect = true;
    await stage.ready;
    expect(laidOut(layout.firstElementChild)).to.eql([150, 30, 20, 20]);
    expect(document.elementFromPoint(160, 40)).to.equal(layout.firstElementChild);
    expect(sides(layout.shadowRoot.querySelector('[name=go]').getBoundingClientRect())).to.eql([
      20, 140, 40, 40,
    ]);
  });

  it('are in draw order, and leave the gaps of a group to what is behind', async () => {
    const pair = anim('x="-80" scale="0.2"') + anim('x="80" scale="0.2"');
    const stage = await stageOf(
      `${anim('id="a" layer="players"')}${anim('id="b" z="1"')}${anim('id="c"')}<spine-group layer="projectiles">${pair}</spine-group>`,
      'inspect',
    );
    expect(idAt(100, 100)).to.equal('a');
    stage.querySelector('#a').layer = 'ground';
    stage.advance(0);
    expect(idAt(100, 100)).to.equal('b');
    expect(document.elementFromPoint(20, 100)).to.equal(stage.querySelector('spine-group > *'));
    stage.querySelector('#c').z = 2;
    stage.advance(0);
    expect(idAt(100, 100)).to.equal('c');
  });

  it('change neither the picture nor the page, whatever its rules for lone elements', async () => {
    const tag = '<spine-html bone="head"><button id="tag">Tag</button></spine-html>';
    const rules =
      'spine-anim { border: 5px solid; background: pink; margin: 9px; width: 20px; translate: 7px }';
    const stage = await stageOf(
      `<style>${rules}</style><p id="hud" style="margin: 140px 0 0">Lives</p>${anim('x="10" controls', tag)}${anim('z="1"')}`,
    );
    const before = await screenshot(stage, 'inspect-off');
    stage.inspect = true;
    await stage.ready;
    expect(laidOut(stage.lastElementChild)).to.eql([50, 50, 100, 100]);
    const after = await screenshot(stage, 'inspect-on');
    expect(after.data.filter((value, at) => Math.abs(value - before.data[at]) > 2)).to.have.length(0);
    expect([idAt(110, 60), idAt(100, 145)]).to.eql(['tag', 'hud']);
  });

  it('go with an element to another stage, and are gone outside any', async () => {
    const [first, second] = [
      await stageOf(anim('width="30" height="40"'), 'inspect'),
      await stageOf('', 'inspect'),
    ];
    const hero = first.firstElementChild;
    second.append(hero);
    await second.ready;
    first.advance(0);
    second.advance(0);
    expect(laidOut(hero)).to.eql([50, 50, 100, 100]);
    second.replaceWith(hero);
    await hero.ready;
    expect(laidOut(hero).slice(2)).to.eql([30, 40]);
  });

  it('come and go with `data-spine-inspect` on <html>, but for a stage that opts out', async () => {
    const [stage, other] = [await stageOf(anim()), await stageOf(anim(), 'inspect="false"')];
    const toggle = (force) => document.documentElement.toggleAttribute('data-spine-inspect', force);
    afterTest(() => toggle(false));
    toggle(true);
    await until(() => laidOut(stage.firstElementChild)[2]);
    expect(laidOut(other.firstElementChild)).to.eql(NONE);
    toggle(false);
    await until(() => !laidOut(stage.firstElementChild)[2]);
  });

  it('hold still for some frames of a loop, unless they are anchors', async function () {
    if (!CSS.supports('anchor-name', '--a')) this.skip();
    const tip =
      '<div style="position: absolute; position-anchor: --hero; left: anchor(right); top: anchor(top)">Hi</div>';
    const stage = await stageOf(anim('style="anchor-name: --hero"') + anim() + tip, 'inspect');
    const [hero, other, note] = stage.children;
    stage.addTickCallback(() => (other.x = ++hero.x));
    stage.paused = false;
    const lefts = [];
    while (lefts.length < 12) {
      await nextFrame();
      expect(laidOut(note)[0]).to.equal(150 + hero.x);
      lefts.push(laidOut(other)[0]);
    }
    expect(new Set(lefts).size).to.be.within(2, 5);
  });

  it('all catch up in a crowd, while it plays and once it rests', async () => {
    const stage = await stageOf(anim('scale="0.1"').repeat(45), 'inspect pixi="none"');
    const areAt = (left) => [...stage.children].every((child) => laidOut(child)[0] === left);
    expect(areAt(95)).to.equal(true);
    for (const child of stage.children) child.x = 10;
    stage.advance(0);
    await until(() => areAt(105));
    stage.addTickCallback(() => undefined);
    stage.paused = false;
    for (const child of stage.children) child.x = 20;
    await until(() => areAt(115));
  });
});

describe('`debug` on an element in a stage', () => {
  it('draws only that element', async () => {
    const stage = await stageOf(anim('x="-50" scale="0.5" debug="bounds"') + anim('x="50" scale="0.5"'));
    const canvas = () => stage.shadowRoot.querySelector('[part=debug]');
    const drawn = () => {
      stage.advance(0);
      return sides(drawnBox(pixelsOf(canvas())));
    };
    expect(drawn()).to.eql([23, 73, 54, 54]);
    stage.lastElementChild.debug = 'bounds';
    expect(drawn()).to.eql([23, 73, 154, 54]);
    stage.firstElementChild.remove();
    expect(drawn()).to.eql([123, 73, 54, 54]);
    stage.lastElementChild.debug = null;
    stage.advance(0);
    expect(canvas()).to.equal(null);
  });
});
