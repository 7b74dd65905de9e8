import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse, sendTouch, sendWheel, setPixelRatio } from '../support/browser.js';
import { afterTest, mount, mounted, record, screenshot, stageOf, until } from '../support/elements.js';
import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import { rigUrl } from '../support/fixtures.js';

const move = (x, y) => sendMouse({ type: 'move', position: [x, y] });
const click = (x, y) => sendMouse({ type: 'click', position: [Math.round(x), Math.round(y)] });
const nameOf = (element) => element?.id || element?.localName;

/** Notes `type target` for what reaches the document on its way down, which events that do not bubble do too. */
function listen(...types) {
  const heard = [];
  const listener = (event) =>
    event.target.closest?.('spine-stage') && heard.push(`${event.type} ${nameOf(event.target)}`);
  for (const type of types) document.addEventListener(type, listener, true);
  afterTest(() => types.forEach((type) => document.removeEventListener(type, listener, true)));
  return heard;
}

describe('pointer events', () => {
  let anim;
  before(async () => {
    const src = await rigUrl();
    anim = (attributes, children = '') => `<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`;
  });
  afterEach(async () => {
    await resetMouse();
    await move(700, 500);
  });

  for (const pixi of MAJORS) {
    it(`go to the topmost triangle under the pointer, on Pixi ${pixi}`, async () => {
      const src = await rigUrl(USUAL_MINOR[pixi]);
      const stage = await stageOf(
        `<spine-anim id="back" src="${src}"></spine-anim><spine-anim id="front" src="${src}" x="25"></spine-anim>`,
        `pixi="${pixi}"`,
      );
      const events = record(window, 'click');
      await click(110, 100);
      await click(100, 60);
      await click(75, 75);
      expect(events.map(({ target, slot, worldX, worldY }) => [nameOf(target), slot, worldX, worldY])).to.eql(
        [
          ['front', 'body', 10, 0],
          ['back', 'head', 0, -40],
          [stage.localName, undefined, -25, -25],
        ],
      );
    });
  }

  it('reach an ancestor once each, in the browser’s order', async () => {
    await stageOf(anim('id="a"'));
    const heard = listen('pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'contextmenu');
    await click(100, 100);
    expect(heard).to.eql(['pointerdown a', 'mousedown a', 'pointerup a', 'mouseup a', 'click a']);
  });

  it('enter and leave nested elements, with the right `relatedTarget`', async () => {
    const stage = await stageOf(
      `<spine-group id="g">${anim('id="a" x="-30"')}${anim('id="b" x="30"')}</spine-group>`,
    );
    await move(5, 5);
    const heard = listen('pointerover', 'pointerout', 'pointerenter', 'pointerleave');
    const overs = record(stage, 'pointerover', 'mouseover');
    await move(70, 100);
    expect(heard.splice(0)).to.eql([
      'pointerout spine-stage',
      'pointerover a',
      'pointerenter g',
      'pointerenter a',
    ]);
    await move(130, 100);
    expect(heard.splice(0)).to.eql(['pointerout a', 'pointerleave a', 'pointerover b', 'pointerenter b']);
    expect(overs.map(({ relatedTarget }) => nameOf(relatedTarget))).to.eql([
      'spine-stage',
      'spine-stage',
      'a',
      'a',
    ]);
    await move(400, 100);
    expect(heard.filter((line) => line.includes('leave'))).to.eql([
      'pointerleave b',
      'pointerleave g',
      'pointerleave spine-stage',
    ]);
  });

  it('leave an element that moves from under a still pointer, and its cursor goes too', async () => {
    const stage = await stageOf(anim('id="a" animation="jump" once cursor="grab"'));
    const cursor = () => getComputedStyle(stage.shadowRoot.elementFromPoint(100, 110)).cursor;
    await move(100, 110);
    expect(cursor()).to.equal('grab');
    const heard = listen('pointerleave');
    await until(() => (stage.advance(0.5), heard.length));
    expect([heard, cursor()]).to.eql([['pointerleave a'], 'auto']);
  });

  it('give a click to what both the press and the release were in', async () => {
    await stageOf(`<spine-group id="g">${anim('x="-30"')}${anim('x="30"')}</spine-group>`);
    const heard = listen('click');
    await move(70, 100);
    await sendMouse({ type: 'down' });
    await move(130, 100);
    await sendMouse({ type: 'up' });
    expect(heard).to.eql(['click g']);
  });

  it('act once on a label around the stage, and not at all after `preventDefault`', async () => {
    const label = mount(
      `<label><spine-stage style="width: 200px; height: 200px">${anim('')}</spine-stage><input type="checkbox"></label>`,
    );
    const [stage, box] = label.children;
    await stage.ready;
    await click(100, 100);
    expect(box.checked).to.equal(true);
    stage.firstElementChild.addEventListener('click', (event) => event.preventDefault());
    await click(100, 100);
    expect(box.checked).to.equal(true);
  });

  it('act once on a summary, a button or a link around the stage', async () => {
    const around = async (before, after) => {
      const outer = mount(
        `${before}<spine-stage style="width: 200px; height: 200px">${anim('')}</spine-stage>${after}`,
      );
      const stage = outer.querySelector('spine-stage');
      await stage.ready;
      const [clicks, resets] = [record(stage.firstElementChild, 'click'), record(outer, 'reset')];
      const { x, y } = stage.getBoundingClientRect();
      await click(x + 100, y + 100);
      outer.remove();
      expect(clicks).to.have.length(1);
      return { outer, resets };
    };
    expect((await around('<details><summary>', '</summary></details>')).outer.open).to.equal(true);
    expect((await around('<form><button type="reset">', '</button></form>')).resets).to.have.length(1);

    const visits = record(window, 'popstate');
    afterTest(() => history.replaceState(null, '', location.pathname + location.search));
    await around('<a href="#there">', '</a>');
    await until(() => location.hash === '#there');
    expect(visits).to.have.length(1);
  });

  it('leave HTML over the picture its own', async () => {
    await stageOf(anim('', '<spine-html><button id="tag">Name</button></spine-html>'));
    const events = record(window, 'click');
    await click(100, 100);
    expect(events.map(({ target, isTrusted }) => [target.id, isTrusted])).to.eql([['tag', true]]);
  });

  it('tell a lone element the slot', async () => {
    const lone = await mounted(anim(''));
    const events = record(window, 'click');
    await click(150, 30);
    expect(events.map(({ target, slot }) => [target, slot])).to.eql([[lone, 'head']]);
  });

  it('come from touch, which is left free to scroll', async () => {
    const stage = await stageOf(anim('id="a"'));
    const heard = listen('pointerdown', 'pointerup', 'click');
    await sendTouch('start', 100, 100);
    await sendTouch('end', 100, 100);
    await until(() => heard.length === 3);
    expect(heard).to.eql(['pointerdown a', 'pointerup a', 'click a']);
    expect(getComputedStyle(stage.shadowRoot.elementFromPoint(100, 100)).touchAction).to.equal('auto');
  });

  for (const ratio of [1, 1.25, 2]) {
    it(`hit at a pixel ratio of ${ratio}: zoomed, resized and under a CSS transform`, async () => {
      afterTest(() => setPixelRatio(1));
      await setPixelRatio(ratio);
      const stage = await stageOf(`<spine-camera x="20" zoom="1.5"></spine-camera>${anim('id="a"')}`);
      stage.style.cssText =
        'width: 300px; height: 300px; transform: translate(300px, 10px) rotate(30deg) scale(0.8); transform-origin: 0 0';
      const events = record(stage, 'click');
      const { x, y } = new DOMMatrix(stage.style.transform).transformPoint(stage.worldToScreen(40, 40));
      await click(x, y);
      expect(events.map(({ target, slot }) => [target.id, slot])).to.eql([['a', 'hand']]);
      expect(Math.hypot(events[0].worldX - 40, events[0].worldY - 40)).to.be.below(1);
    });
  }

  it('have the offsets that the stage would give, under a border and a CSS transform', async () => {
    const stage = await stageOf(anim('id="a"'));
    stage.style.cssText +=
      'margin: 30px 50px; border: 10px solid; transform: scale(2); transform-origin: 0 0';
    const events = record(stage, 'pointerover', 'pointermove', 'mousedown', 'click');
    await click(280, 240);
    const onArt = events.filter(({ target }) => target.id === 'a');
    expect(onArt.map(({ type, offsetX, offsetY }) => `${type} ${offsetX} ${offsetY}`)).to.eql(
      ['pointerover', 'pointermove', 'mousedown', 'click'].map((type) => `${type} 105 95`),
    );
  });

  it('keep the coalesced events of a move, each with its own place', async () => {
    const stage = await stageOf(anim('id="a"'));
    stage.style.marginLeft = '50px';
    const moves = record(stage.firstElementChild, 'pointermove');
    const places = (event) => event.getCoalescedEvents().map(({ offsetX, worldX }) => [offsetX, worldX]);
    await move(160, 100);
    expect(places(moves.at(-1)).at(-1)).to.eql([110, 10]);

    const moveTo = (clientX, more) =>
      new PointerEvent('pointermove', { clientX, clientY: 100, composed: true, ...more });
    stage.shadowRoot
      .elementFromPoint(155, 100)
      .dispatchEvent(moveTo(155, { coalescedEvents: [moveTo(145), moveTo(155)] }));
    expect(places(moves.at(-1))).to.eql([
      [95, -5],
      [105, 5],
    ]);
  });

  it('give the wheel to what is under the pointer, which may keep the page from scrolling', async () => {
    const stage = await stageOf(anim('id="a"'));
    stage.style.marginBottom = '3000px';
    const wheels = record(window, 'wheel');
    stage.firstElementChild.addEventListener('wheel', (event) => event.preventDefault());
    await move(100, 100);
    await screenshot(stage);
    await sendWheel(100, 100, 60);
    await until(() => wheels.length);
    await screenshot(stage);
    const [{ target, slot, deltaY }] = wheels;
    expect([target.id, slot, deltaY > 0, wheels[0] instanceof WheelEvent, scrollY]).to.eql([
      'a',
      'body',
      true,
      true,
      0,
    ]);

    await move(5, 100);
    await sendWheel(5, 100, 60);
    await until(() => scrollY > 0);
    expect(wheels.at(-1).target).to.equal(stage);
  });

  it('work inside a closed shadow root', async () => {
    const root = mount('<div></div>').attachShadow({ mode: 'closed' });
    root.innerHTML = `<spine-stage style="width: 200px; height: 200px">${anim('id="a"')}</spine-stage>`;
    await root.firstElementChild.ready;
    const [targets, outside] = [[], record(window, 'click')];
    root.addEventListener('click', ({ target }) => targets.push(target.id));
    await click(100, 100);
    expect([targets, outside.length]).to.eql([['a'], 1]);
  });

  it('are followed by a <spine-bone> over the whole page', async () => {
    const stage = await stageOf(
      anim('scale="2"', '<spine-bone name="target" follow="pointer"></spine-bone>'),
    );
    await move(500, 300);
    const { x, y } = stage.firstElementChild.bonePosition('target');
    expect([x, y].map(Math.round)).to.eql([200, 100]);
  });
});
