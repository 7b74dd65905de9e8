import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse } from '../../support/browser.js';
import {
  afterTest,
  mount,
  mounted,
  picture,
  record,
  screenshot,
  takeReports,
  until,
} from '../../support/elements.js';
import { RENDERERS } from '../../support/engines.js';
import { publish, region, rigUrl } from '../../support/fixtures.js';
import { colorAt, drawnBox, meanDifference } from '../../support/pixels.js';

/** One red rectangle of 80 x 40, away from the origin. */
const PLANK = {
  bones: { body: { x: 100, y: 50 } },
  slots: { body: { bone: 'body', attachment: { ...region('red', 40), width: 80 } } },
};

const canvasOf = (element) => element.shadowRoot.querySelector('[part="canvas"]');
const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];

/** Where red is in a screenshot. */
function redBox({ data, width, height }) {
  const onlyRed = data.map((value, index) => (index % 4 === 3 && data[index - 2] > 127 ? 0 : value));
  const box = drawnBox({ data: onlyRed, width, height });
  delete box.count;
  return box;
}

describe('the box', () => {
  let plank, rig, image;
  before(async () => {
    [plank, rig] = await Promise.all([rigUrl('4.2', PLANK), rigUrl()]);
    const pen = new OffscreenCanvas(80, 40).getContext('2d');
    pen.fillStyle = 'red';
    pen.fillRect(0, 0, 80, 40);
    image = (await publish({ 'plank.png': pen.canvas })).url('plank.png');
  });
  const lone = (attributes = '', src = plank) =>
    mounted(`<spine-anim src="${src}" paused ${attributes}></spine-anim>`);

  /** The browser's own picture of the same rectangle. */
  async function img(attributes) {
    const element = mount(`<img src="${image}" ${attributes}>`);
    await element.decode();
    return element;
  }

  describe('beside an <img>', () => {
    async function expectSame(element, style) {
      await element.ready;
      element.advance(0);
      const ours = redBox(await screenshot(element));
      element.hidden = true;
      const reference = await img(`style="${style}"`);
      const theirs = redBox(await screenshot(reference));
      reference.remove();
      element.hidden = false;
      for (const key of Object.keys(theirs))
        expect(ours[key], `${key} for ${style}`).to.be.closeTo(theirs[key], 1);
    }

    const CASES = [
      ['contain', 'left bottom', 'width: 160px; height: 200px'],
      ['cover', '25% 75%', 'width: 60px; height: 100px; padding: 10px'],
      ['fill', 'center', 'width: 120px; height: 200px; padding: 5px 10px 20px 40px'],
      ['scale-down', 'right 10px bottom 1em', 'width: 200px; height: 200px; font-size: 30px'],
      ['scale-down', 'top', 'width: 40px; height: 200px'],
      ['none', 'calc(50% - 12px) min(20%, 15px)', 'width: 200px; height: 200px'],
      ['none', '-20px 110%', 'width: 200px; height: 100px'],
      ['contain', 'center', 'width: 200px; height: 200px; padding: 5%; box-sizing: border-box'],
    ];
    it('is fitted, placed and padded alike, live', async () => {
      const anim = await lone();
      for (const [fit, position, style] of CASES) {
        Object.assign(anim, { fit, position, style });
        await expectSame(anim, `${style}; object-fit: ${fit}; object-position: ${position}`);
      }
    });

    for (const renderer of RENDERERS) {
      it(`is stretched alike with ${renderer}`, async () => {
        const style = 'width: 120px; height: 200px; padding: 10px 20px';
        await expectSame(await lone(`${renderer} fit="fill" style="${style}"`), style);
      });
    }

    for (const attributes of [
      'style="width: 200px; height: auto"',
      'style="width: auto; height: 90px"',
      'style="width: auto; height: auto"',
      'style="width: 200px; height: auto; padding: 20px; box-sizing: border-box"',
      'width="120"',
      'height="120"',
      'width="120" height="70"',
      'width="120" height="70" style="width: 50%; height: auto"',
    ]) {
      it(`has the same size with ${attributes}`, async () => {
        const sprite = await mounted(`<sprite-anim src="${image}" ${attributes}></sprite-anim>`);
        const expected = sizeOf(await img(attributes));
        expect([sizeOf(await lone(attributes)), sizeOf(sprite)]).to.eql([expected, expected]);
      });
    }
  });

  it('is reserved by `width` and `height` before anything loads', async () => {
    const { children } = mount(`<div style="width: 400px">
      <spine-anim width="120" height="70"></spine-anim>
      <spine-anim width="120" height="60" style="width: 100%; height: auto"></spine-anim>
      <spine-stage width="160"></spine-stage></div>`);
    await children[2].updateComplete;
    expect([...children].map(sizeOf)).to.eql([
      [120, 70],
      [400, 200],
      [160, 90],
    ]);
    children[0].removeAttribute('width');
    children[0].height = null;
    await children[0].updateComplete;
    expect(sizeOf(children[0])).to.eql([300, 300]);
  });

  it('follows a change of padding, with no call', async () => {
    const anim = await lone('fit="fill" style="width: 100px; height: 100px"');
    for (const [style, box] of [
      [{ padding: '20px' }, { x: 20, y: 20, width: 100, height: 100 }],
      [{ boxSizing: 'border-box' }, { x: 20, y: 20, width: 60, height: 60 }],
      [{ paddingLeft: '0' }, { x: 0, y: 20, width: 80, height: 60 }],
    ]) {
      Object.assign(anim.style, style);
      expect(redBox(await screenshot(anim))).to.eql(box);
    }
  });

  it('maps the pointer through padding and a stretch, and hits nothing that is cut off', async () => {
    afterTest(resetMouse);
    const anim = await lone('fit="fill" style="width: 100px; height: 200px; padding: 20px"', rig);
    const clicks = record(anim, 'click');
    await sendMouse({ type: 'click', position: [110, 200] });
    anim.fit = 'cover';
    await sendMouse({ type: 'click', position: [10, 40] });
    anim.bounds = '-10 -10 20 20';
    await sendMouse({ type: 'click', position: [10, 120] });
    expect(clicks[0]).to.include({ slot: 'hand', worldX: 40, worldY: 40 });
    expect(clicks.slice(1).map(({ slot }) => slot)).to.eql([undefined, undefined]);
  });

  it('warns of a position that CSS would not take, and keeps the last', async () => {
    const anim = await lone('position="top"');
    anim.position = 'left; } :host { display: none';
    expect([anim.position, ...takeReports().map(({ code }) => code)]).to.eql(['top', 'bad-attribute']);
  });

  describe('bounds', () => {
    it('are measured, and can be given back', async () => {
      const anim = await lone();
      expect(anim.measuredBounds).to.eql({ x: 60, y: -70, width: 80, height: 40 });
      const before = await picture(anim);
      anim.bounds = anim.measuredBounds;
      expect(meanDifference(await picture(anim), before)).to.equal(0);
    });

    it('are the world’s on a stage, and its own on an element in one', async () => {
      const stage = await mounted(
        `<spine-stage paused><spine-anim src="${plank}" scale="2"></spine-anim></spine-stage>`,
      );
      expect([stage.measuredBounds.width, stage.firstChild.measuredBounds.width]).to.eql([160, 80]);
      stage.referenceSize = '400 200';
      expect(stage.measuredBounds).to.eql({ x: -200, y: -100, width: 400, height: 200 });
    });

    it('take animation names, and the box follows them', async () => {
      const anim = await lone('animation="walk" bounds="idle, jump" style="width: 100px; height: auto"', rig);
      expect([Math.round(anim.measuredBounds.y), ...sizeOf(anim)]).to.eql([-100, 100, 150]);
      anim.bounds = 'idle';
      await anim.updateComplete;
      expect(sizeOf(anim)).to.eql([100, 100]);
    });

    it('hold what plays, and no more once it is over', async () => {
      const heightOf = (anim) => Math.round(anim.measuredBounds.height);
      for (const name of ['hover-animation', 'click-animation'])
        expect(heightOf(await lone(`animation="idle" ${name}="jump" inert`, rig)), name).to.equal(100);
      const [anim, held, tracked] = [
        await lone('animation="idle"', rig),
        await lone('animation="idle" bounds="first"', rig),
        await lone('animation="idle"', rig),
      ];
      const heights = ['walk', 'jump', 'idle'].map((name) =>
        [anim, held].map((each) => heightOf(Object.assign(each, { animation: name }))),
      );
      expect(heights).to.eql([
        [100, 100],
        [150, 100],
        [100, 100],
      ]);
      tracked.innerHTML = '<spine-track animation="jump"></spine-track>';
      expect(heightOf(tracked)).to.equal(150);
    });

    it('warn of a name that the export lacks, and of a rectangle with a mistake', async () => {
      const anim = await lone('bounds="jump, fly"', rig);
      anim.bounds = '0 0 100';
      expect(takeReports().map(({ code }) => code)).to.eql(['unknown-animation', 'bad-attribute']);
      expect(anim.measuredBounds.height).to.be.closeTo(150, 0.01);
    });
  });

  describe('a lone element’s own placement', () => {
    for (const [name, value, box] of [
      ['y', '10', { x: 0, y: 75, width: 200, height: 100 }],
      ['scale', '0.5', { x: 50, y: 75, width: 100, height: 50 }],
      ['scale', '-1 1', { x: 0, y: 50, width: 200, height: 100 }],
      ['rotation', '90', { x: 50, y: 0, width: 100, height: 200 }],
    ]) {
      it(`gives one picture for ${name}="${value}", before the load or after`, async () => {
        const size = 'width="200" height="200"';
        const [early, late] = [await lone(`${size} ${name}="${value}"`), await lone(size)];
        late.setAttribute(name, value);
        for (const anim of [early, late]) expect(drawnBox(await picture(anim))).to.include(box);
      });
    }
  });

  describe('under a CSS transform', () => {
    it('is as sharp as a box of that size, and follows an ancestor with no call', async () => {
      const large = await lone('animation="turn" time="0.3" width="240" height="240"', rig);
      const expected = await screenshot(large);
      large.remove();
      const anim = await lone('animation="turn" time="0.3" width="60" height="60"', rig);
      const { style } = anim.parentElement;
      Object.assign(style, {
        transformOrigin: '0 0',
        transform: 'scale(4)',
        overflow: 'hidden',
        width: '60px',
      });
      await until(() => canvasOf(anim).width === 240);
      expect(meanDifference(await screenshot(anim), expected)).to.be.below(0.2);
      expect((await picture(anim)).width).to.equal(60);
      style.transform = '';
      await until(() => canvasOf(anim).width === 60);
    });

    it('takes no more pixels for a turn, or against `resolution`', async () => {
      const turned = await lone('width="60" height="60" style="rotate: 45deg"');
      const fixed = await lone('width="60" height="60" resolution="1" style="scale: 3"');
      expect([canvasOf(turned).width, canvasOf(fixed).width]).to.eql([60, 60]);
    });
  });

  it('is shown by `hidden = false`, whatever the page does with that attribute', async () => {
    mount('<style>[hidden] { display: none !important }</style>');
    const anim = await lone('hidden');
    anim.hidden = false;
    expect(drawnBox(await picture(anim)).width).to.equal(300);
  });

  it('lets a click through to the page when `inert` is set as a property', async () => {
    afterTest(resetMouse);
    const anim = await lone('fit="fill"');
    const clicks = record(window, 'click');
    for (const inert of [true, false]) {
      anim.inert = inert;
      await sendMouse({ type: 'click', position: [50, 50] });
    }
    expect(clicks.map(({ target }) => target)).to.eql([anim.parentElement, anim]);
    expect(colorAt(await picture(anim), 50, 50)).to.equal('red');
  });
});
