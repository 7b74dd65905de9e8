import { expect } from '@open-wc/testing';
import { sendMouse, setReducedMotion } from '../../support/browser.js';
import { afterTest, mounted, picture, record, stageOf, until } from '../../support/elements.js';
import { MINORS } from '../../support/engines.js';
import { region, rigUrl } from '../../support/fixtures.js';
import { colorAt, drawnBox } from '../../support/pixels.js';

// prettier-ignore
const BALL = {
  bones: { ball: {} },
  slots: { ball: region('red', 40) },
  animations: {
    idle: { bones: { ball: { translate: [[0, 0, 0], [1, 0, 0]] } } },
    leap: { bones: { ball: { translate: [[0, 0, 0], [0.1, 0, 160], [1, 0, 160], [1.2, 0, 0]] } } },
    shrink: { bones: { ball: { scale: [[0, 0.2, 0.2], [1, 0.2, 0.2]] } } },
    // Sixty even samples fall at 10 s and at 10.33 s, on either side of the hop.
    doze: { bones: { ball: { translate: [[0, 0, 0], [10.01, 0, 0], [10.16, 0, 300], [10.31, 0, 0], [20, 0, 0]] } } },
  },
};

const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];
const heightOf = (anim) => Math.round(anim.measuredBounds.height);

describe('the frame of a lone element', () => {
  let src;
  before(async () => (src = await rigUrl('4.2', BALL)));
  const lone = (attributes) =>
    mounted(
      `<spine-anim src="${src}" paused mix="0" style="width: 200px; height: auto" ${attributes}></spine-anim>`,
    );

  /** The ball's width in pixels after each of some frames. It must be whole in all, and the box as it was. */
  async function widthsOver(anim, frames) {
    const widths = [];
    for (let frame = 0; frame < frames; frame++) {
      anim.advance(1 / 20);
      const { width, height } = drawnBox(await picture(anim));
      expect(height, `the ball's height in frame ${frame}`).to.be.closeTo(width, 2);
      expect(sizeOf(anim)).to.eql([200, 200]);
      widths.push(width);
    }
    return widths;
  }

  const STARTS = {
    'play()': (anim) => void anim.play('leap'),
    'a queue': (anim) => (anim.animation = 'leap > idle'),
  };
  for (const [name, start] of Object.entries(STARTS)) {
    it(`eases out to hold what ${name} starts, and back`, async () => {
      const anim = await lone('animation="idle"');
      start(anim);
      const widths = await widthsOver(anim, 40);
      expect(widths[0]).to.be.within(50, 190);
      expect(widths[10]).to.be.closeTo(40, 1);
      expect(new Set(widths.slice(24)).size, 'steps on the way back').to.be.above(8);
      expect(widths.at(-1)).to.equal(200);
    });
  }

  it('holds what code starts on the core’s own state', async () => {
    const anim = await lone('animation="idle"');
    anim.animationState.setAnimation(0, 'leap', false);
    expect((await widthsOver(anim, 10)).at(-1)).to.equal(40);
  });

  it('asks for frames until it is back, and then rests', async () => {
    const anim = await lone('');
    const finished = anim.play('leap');
    for (const seconds of [1, 0.25]) anim.advance(seconds);
    expect([await finished, heightOf(anim) > 100]).to.eql([true, true]);
    anim.paused = false;
    await until(() => anim.stats.scale > 4.999);
  });

  it('snaps while time stands still, and with reduced motion', async () => {
    const anim = await lone('animation="idle"');
    const heights = ['leap', 'idle'].map((animation) => heightOf(Object.assign(anim, { animation })));
    expect([heights, sizeOf(anim)]).to.eql([[200, 40], [200, 200]]); // prettier-ignore
    afterTest(() => setReducedMotion(false));
    await setReducedMotion(true);
    await until(() => anim.actor.stage.reducedMotion);
    anim.animation = 'leap';
    anim.advance(0.01);
    expect(heightOf(anim)).to.equal(200);
  });

  it('gives up a first animation that is far larger, and never zooms in on a small one', async () => {
    const anim = await lone('animation="leap"');
    const heights = ['idle', 'shrink', 'leap'].map((animation) =>
      heightOf(Object.assign(anim, { animation })),
    );
    expect(heights).to.eql([40, 40, 200]);
  });

  it('holds still for any other `bounds`, in a stage, and where nothing is cut', async () => {
    const stage = await mounted(`<spine-stage paused><spine-anim src="${src}"></spine-anim></spine-stage>`);
    for (const box of [await lone('bounds="first"'), await lone('overflow="visible"'), stage]) {
      void (box.firstElementChild ?? box).play('leap');
      box.advance(0.5);
      expect(heightOf(box)).to.equal(40);
    }
  });
});

describe('a short move in a long animation', () => {
  for (const minor of MINORS) {
    it(`is framed in Spine ${minor}`, async () => {
      const anim = await mounted(
        `<spine-anim src="${await rigUrl(minor, BALL)}" animation="doze"></spine-anim>`,
      );
      expect(heightOf(anim)).to.equal(340);
    });
  }

  it('is drawn and clicked when it leads into view', async () => {
    const stage = await stageOf(
      `<spine-anim src="${await rigUrl('4.2', BALL)}" animation="doze" y="300"></spine-anim>`,
    );
    stage.advance(10.16);
    expect(colorAt(await picture(stage), 100, 100)).to.equal('red');
    const clicks = record(stage, 'click');
    await sendMouse({ type: 'click', position: [100, 100] });
    expect(clicks.map(({ target }) => target.localName)).to.eql(['spine-anim']);
  });
});

describe('art outside the stage whose shadow falls inside', () => {
  const filter = 'filter="drop-shadow(-200px 0 0 blue)"';
  const MARKUP = {
    'a skeleton': (src) => `<spine-anim src="${src}" x="200" ${filter}></spine-anim>`,
    'a layout': (src) => `<spine-layout src="${src}" x="200" ${filter}></spine-layout>`,
    'a group': (src) => `<spine-group ${filter}><spine-anim src="${src}" x="200"></spine-anim></spine-group>`,
  };
  for (const [name, markup] of Object.entries(MARKUP)) {
    it(`is not culled, as ${name}`, async () => {
      const stage = await stageOf(markup(await rigUrl('4.2', BALL)));
      stage.advance(0.1);
      expect(colorAt(await picture(stage), 100, 100)).to.equal('blue');
    });
  }
});
