// A little of everything that browsers do differently. CI runs it in Firefox and WebKit too, so it is kept quick.
import { expect } from '@open-wc/testing';
import { colorGrid } from '../sprite/sheets.js';
import { resetMouse, sendKeys, sendMouse } from '../support/browser.js';
import { describeCorpus } from '../support/corpus.js';
import {
  afterTest,
  mounted,
  nextFrame,
  picture,
  record,
  screenshot,
  stageOf,
  takeReports,
  until,
} from '../support/elements.js';
import { MINORS, STACKS } from '../support/engines.js';
import { esotericRenderer } from '../support/esoteric.js';
import { atlasText, publish, region, rigUrl, skeletonJson } from '../support/fixtures.js';
import { markupOf, pictureRows, referencePicture, wrongShare } from '../support/pictures.js';
import { colorAt, pixelAt } from '../support/pixels.js';
import { pngOf } from '../support/png.js';
import { colorsAt, listen, openScene } from './spine-layout/scene.js';

const MOST_WRONG = 0.015;
const RENDERERS = { webgl: '', canvas: 'force-canvas' };

async function expectPicture(row, attributes, expected) {
  const anim = await mounted(markupOf(row, attributes));
  anim.advance(row.time);
  expect(wrongShare(await picture(anim), expected), attributes).to.be.at.most(MOST_WRONG);
  return anim;
}

/** As a browser does while its GPU is down. Returns what ends that. */
function refuseWebGl() {
  const { prototype } = HTMLCanvasElement;
  const { getContext } = prototype;
  const allow = () => Object.assign(prototype, { getContext });
  prototype.getContext = function (kind, ...options) {
    return kind === '2d' ? getContext.call(this, kind, ...options) : null;
  };
  afterTest(allow);
  return allow;
}

describe("the demo's fox looks as in spine-webgl", () => {
  const SQUARE = { x: -190, y: -340, size: 380 };
  const filesOf = (minor, root = '') => ({
    src: `${root}demo/assets/hero/${minor}/hero.json`,
    atlas: `${root}demo/assets/hero/${minor}/hero.atlas`,
  });

  async function expectFox(minor, attributes) {
    const { x, y, size } = SQUARE;
    const row = { ...filesOf(minor), animation: 'run', time: 0.2, bounds: `${x} ${y} ${size} ${size}` };
    // No spine-webgl before 4.0 is on the registry, and the fox is the same in those versions.
    const drawnBy = minor < '4.0' ? '4.0' : minor;
    const draw = await esotericRenderer(drawnBy, filesOf(drawnBy, '/'));
    return expectPicture(row, attributes, draw(row.animation, row.time, SQUARE));
  }

  for (const minor of MINORS) it(`from Spine ${minor}`, () => expectFox(minor, ''));

  for (const pixi of STACKS) {
    for (const [renderer, attribute] of Object.entries(RENDERERS)) {
      it(`with pixi="${pixi}", on ${renderer}`, async () => {
        const { info } = await expectFox('4.2', `pixi="${pixi}" ${attribute}`);
        expect(info.renderer).to.equal(renderer);
      });
    }
  }
});

describe('a premultiplied page keeps its faint and its glowing texels', () => {
  for (const pixi of STACKS) {
    it(`with pixi="${pixi}"`, async () => {
      const regions = ['faint', 'glowing'].map((name, at) => ({
        name,
        x: at * 8,
        y: 0,
        width: 8,
        height: 8,
      }));
      const { url } = await publish({
        'rig.json': skeletonJson(
          {
            bones: { right: { x: 20 } },
            slots: {
              faint: region('faint', 20),
              glowing: { bone: 'right', attachment: region('glowing', 20) },
            },
          },
          '4.2',
        ),
        'rig.atlas': atlasText([{ name: 'rig.png', width: 16, height: 8, pma: true, regions }], '4.2'),
        'rig.png': await pngOf(16, 8, (x) => (x < 8 ? [10, 10, 10, 10] : [120, 60, 0, 0])),
      });
      const stage = await stageOf(
        `<spine-anim src="${url('rig.json')}"></spine-anim>`,
        `pixi="${pixi}" background="#000"`,
      );
      const pixels = await picture(stage);
      expect([pixelAt(pixels, 100, 100), pixelAt(pixels, 120, 100)]).to.eql([
        [10, 10, 10, 255],
        [120, 60, 0, 255],
      ]);
    });
  }
});

describeCorpus('a real export looks as in its reference picture', () => {
  for (const row of pictureRows.filter(({ picture }) => picture.startsWith('spineboy-run-'))) {
    it(row.picture, async () => {
      const expected = await referencePicture(row);
      for (const attributes of Object.values(RENDERERS)) await expectPicture(row, attributes, expected);
    });
  }
});

describe('on the screen', () => {
  afterEach(() => resetMouse());

  it('a layout shows its nested skeletons, and its buttons take real clicks and keys', async () => {
    const { stage, layout } = await openScene();
    expect(await colorsAt(stage, [100, 100], [40, 40], [40, 160])).to.eql(['red', 'green', 'blue']);
    const heard = listen(layout);
    await sendMouse({ type: 'click', position: [145, 175] });
    expect(heard()).to.eql(['buy_hover', 'buy_down', 'buy_up', 'buy_click']);
    await resetMouse();
    layout.shadowRoot.querySelector('button').focus();
    await sendKeys({ press: 'Enter' });
    expect(heard()).to.include('go_click');
  });

  for (const [renderer, attribute] of Object.entries(RENDERERS)) {
    it(`a sprite plays, on ${renderer}`, async () => {
      const { url } = await publish({ 'grid.png': colorGrid() });
      const sprite = await mounted(
        `<sprite-anim src="${url('grid.png')}" size="8 8" clips="row: 0-3" clip="row" fps="10" paused ${attribute} style="width: 40px; height: 40px"></sprite-anim>`,
      );
      for (const color of ['green', 'blue']) {
        sprite.advance(0.101);
        expect(colorAt(await screenshot(sprite), 20, 20)).to.equal(color);
      }
    });
  }

  for (const pixi of STACKS) {
    it(`a picture outlives a lost context, on Canvas 2D until there is WebGL again, with pixi="${pixi}"`, async () => {
      const anim = await mounted(`<spine-anim pixi="${pixi}" src="${await rigUrl()}" paused></spine-anim>`);
      const canvas = () => anim.shadowRoot.querySelector('canvas');
      const loads = record(anim, 'spine-load');
      async function expectShownAfter(change, renderer) {
        const before = canvas();
        change();
        await until(() => canvas() && canvas() !== before);
        await nextFrame();
        expect([colorAt(await screenshot(anim), 150, 150), anim.info.renderer]).to.eql(['red', renderer]);
      }
      const lose = () => canvas().getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();

      await expectShownAfter(lose, 'webgl');
      let allowWebGl;
      await expectShownAfter(() => (lose(), (allowWebGl = refuseWebGl())), 'canvas');
      await expectShownAfter(allowWebGl, 'webgl');
      expect(takeReports().map(({ code }) => code)).to.eql(['context-lost', 'context-lost']);
      expect(loads.map(({ detail }) => detail.renderer)).to.eql(['canvas', 'webgl']);
    });
  }
});
