import { expect } from '@open-wc/testing';
import { mounted, picture, stageOf } from '../support/elements.js';
import { MAJORS } from '../support/engines.js';
import { rigUrl } from '../support/fixtures.js';
import { createGameEngine } from '../support/games.js';
import { pixelAt } from '../support/pixels.js';

const RENDERERS = [
  'pixi="none"',
  'pixi="none" force-canvas',
  'force-canvas',
  ...MAJORS.map((major) => `pixi="${major}"`),
];
/** Takes the green head onto the middle of the red body. */
const HEAD_ON_BODY = '<spine-bone name="head" x="0" y="0"></spine-bone>';

async function expectPixel(element, [x, y], expected) {
  const actual = pixelAt(await picture(element), x, y);
  expected.forEach((value, channel) =>
    expect(actual[channel], `${actual} at ${x}, ${y}`).to.be.closeTo(value, 3),
  );
}

describe('isolate', () => {
  let src;
  before(async () => (src = await rigUrl('4.2')));

  for (const renderer of RENDERERS) {
    it(`fades a skeleton as one picture over what is behind it, with ${renderer}`, async () => {
      const stage = await stageOf(
        `<spine-anim src="${src}" skin="warm" x="-15" y="15"></spine-anim>
         <spine-anim src="${src}" alpha="0.5" isolate>${HEAD_ON_BODY}</spine-anim>`,
        renderer,
      );
      const anim = stage.lastElementChild;
      // Left of the middle, the magenta body of the first lies behind.
      await expectPixel(stage, [108, 95], [0, 255, 0, 128]);
      await expectPixel(stage, [95, 105], [128, 128, 128, 255]);
      await expectPixel(stage, [70, 115], [255, 0, 255, 255]);
      anim.alpha = 0.25;
      await expectPixel(stage, [108, 95], [0, 255, 0, 64]);
      anim.alpha = 1;
      await expectPixel(stage, [95, 105], [0, 255, 0, 255]);
      Object.assign(anim, { alpha: 0.5, isolate: false });
      await expectPixel(stage, [108, 95], [85, 170, 0, 191]);
      if (renderer.includes('none')) expect(stage.info.pixi).to.equal(undefined);
    });
  }

  it("fades as one picture on a game's own engine", async () => {
    const stage = await stageOf('');
    stage.engine = await createGameEngine(8, { minors: ['4.2'] });
    stage.innerHTML = `<spine-anim src="${src}" alpha="0.5" isolate>${HEAD_ON_BODY}</spine-anim>`;
    await stage.ready;
    await expectPixel(stage, [100, 100], [0, 255, 0, 128]);
  });

  it('needs no Pixi for a lone element, with a mask and an isolated child', async () => {
    const child = `<spine-anim src="${src}" skin="cool" x="60" isolate alpha="0.5">${HEAD_ON_BODY}</spine-anim>`;
    const anim = await mounted(
      `<spine-anim src="${src}" isolate alpha="0.5" bounds="-100 -100 200 200" mask="-65 -100 130 200"
         style="width: 200px; height: 200px">${HEAD_ON_BODY}${child}</spine-anim>`,
    );
    await expectPixel(anim, [100, 100], [0, 255, 0, 128]);
    await expectPixel(anim, [160, 100], [0, 255, 0, 64]);
    await expectPixel(anim, [168, 100], [0, 0, 0, 0]);
    expect(anim.info.pixi).to.equal(undefined);
  });
});
