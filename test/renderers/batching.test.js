import { expect } from '@open-wc/testing';
import { paint } from '../ports/scenes.js';
import { afterTest, mount, picture, stageOf } from '../support/elements.js';
import { STACKS } from '../support/engines.js';
import { clipping, exportFiles, publish, rectangle, region, RIG, skeletonJson } from '../support/fixtures.js';
import { closeGame, openGame } from '../support/games.js';
import { colorAt, differingShare, drawnBox, meanDifference } from '../support/pixels.js';

const range = (length) => [...Array(length).keys()];
const TRIANGLE = [
  [-50, -50],
  [50, -50],
  [0, 50],
];

async function drawCallsOf(stage) {
  stage.host.stage.invalidate();
  await picture(stage);
  return stage.stats.drawCalls;
}

describe('what is drawn together', () => {
  let url;
  before(async () => {
    const reel = (outline) => ({
      bones: Object.fromEntries(range(4).map((at) => [`place${at}`, { y: at * 40 - 60 }])),
      slots: {
        window: clipping(outline, 'cell3'),
        ...Object.fromEntries(range(4).map((at) => [`cell${at}`, `place${at}`])),
        badge: region('blue', 10, 10, { x: 80 }),
      },
    });
    ({ url } = await publish({
      ...exportFiles({
        rig: RIG,
        symbol: { slots: { art: region('red', 120, 40) } },
        square: reel(rectangle(60, 100)),
        pointed: reel(TRIANGLE),
      }),
      'sheet.png': paint(16, 8, [
        ['lime', 0, 0, 8, 8],
        ['#00f8', 8, 0, 8, 8],
      ]),
    }));
  });
  const anim = (name, more = '', children = '') =>
    `<spine-anim src="${url(`${name}.json`)}" ${more}>${children}</spine-anim>`;
  const sprite = (more) => `<sprite-anim src="${url('sheet.png')}" size="8 8" ${more}></sprite-anim>`;
  const reelOf = (name) =>
    anim(
      name,
      '',
      range(4)
        .map((at) => anim('symbol', `attach="cell${at}"`))
        .join(''),
    );

  for (const pixi of STACKS) {
    it(`is the symbols of a reel, under one mask, with pixi="${pixi}"`, async () => {
      const square = await stageOf(reelOf('square'), `pixi="${pixi}"`);
      const pixels = await picture(square);
      const colors = [
        [71, 51],
        [129, 149],
        [69, 100],
        [100, 49],
        [180, 100],
      ].map((point) => colorAt(pixels, ...point));
      expect(colors).to.eql(['red', 'red', 'clear', 'clear', 'blue']);
      expect(await drawCallsOf(square)).to.be.at.most(pixi === 8 ? 2 : 4);

      const pointed = await stageOf(reelOf('pointed'), `pixi="${pixi}"`);
      expect(drawnBox(await picture(pointed)).count).to.be.closeTo(5000 + 100, 60);
      expect(await drawCallsOf(pointed)).to.be.at.most(4);
      for (const symbol of pointed.querySelectorAll('[attach]')) symbol.remove();
      expect(drawnBox(await picture(pointed)).count).to.equal(100);
    });
  }

  it("is the symbols of a reel on a game's own runtime too", async () => {
    const { createEngine } = await openGame(8, { minors: ['4.2'] });
    afterTest(closeGame);
    const stage = mount(
      `<spine-stage paused reference-size="200 200" style="width: 200px; height: 200px">${reelOf('square')}</spine-stage>`,
    );
    stage.engine = createEngine();
    await stage.ready;
    expect(drawnBox(await picture(stage)).count).to.equal(6000 + 100);
    expect(await drawCallsOf(stage)).to.be.at.most(4);
    stage.querySelector('[attach=cell3]').hidden = true;
    expect(drawnBox(await picture(stage)).count).to.equal(5400 + 100);
  });

  it('keeps under a mask in the shader the pixels that a stencil keeps', async () => {
    for (const more of [
      'mask="-10.5 -7.5 21 15"',
      'mask="-20 -9 33.3 18.2" rotation="25" scale="-1.5 2"',
      'mask="0 0 0 9"',
    ]) {
      const show = async (pixi) => picture(await stageOf(anim('symbol', more), `pixi="${pixi}"`));
      expect(differingShare(await show(8), await show(7)), more).to.be.below(0.002);
    }
  });

  it('is skeletons and the sprites on their slots, which look as they do on Pixi 7', async () => {
    const hat = sprite('attach="hat" clips="a: 0 1" clip="a" fps="2" tint="#ff8" pixelated');
    const crowd = range(12).map((at) =>
      anim(
        'rig',
        `animation="walk" x="${(at % 4) * 50 - 75}" y="${(at >> 2) * 60 - 60}" scale="0.5" time="${at / 20}"`,
        hat,
      ),
    );
    const [stage, twin] = [await stageOf(crowd.join('')), await stageOf(crowd.join(''), 'pixi="7"')];
    await stage.engine.load('baking');
    for (const seconds of [0.1, 0.5, 0.25]) {
      for (const each of [stage, twin]) each.advance(seconds);
      expect(meanDifference(await picture(stage), await picture(twin))).to.be.below(0.05);
    }
    expect(await drawCallsOf(stage)).to.equal(1);

    // Alone, a sprite goes back to Pixi's batch.
    const freed = stage.querySelector('sprite-anim');
    freed.removeAttribute('attach');
    stage.replaceChildren(freed);
    expect(drawnBox(await picture(stage))).to.include({ x: 96, y: 96, width: 8, height: 8 });
  });

  it('places a sprite on a skeleton in a crowd as on its lone twin', async () => {
    const walker = anim('rig', 'animation="walk"', sprite('attach="foot" scale="3"'));
    const [lone, crowded] = [
      await stageOf(walker.replace('rig.json', 'rig.json?lone')),
      await stageOf(walker + anim('rig', 'animation="walk" x="900"').repeat(8)),
    ];
    await crowded.engine.load('baking');
    for (const change of [
      () => undefined,
      (element) => (element.skin = 'cool'),
      (element) => (element.time = 0.9),
      (element) => element.firstElementChild.remove(),
    ]) {
      for (const stage of [lone, crowded]) {
        change(stage.firstElementChild);
        stage.advance(0.3);
      }
      expect(meanDifference(await picture(crowded), await picture(lone))).to.be.below(0.01);
    }
  });
});

describe('a large page that is drawn small', () => {
  it('is smooth at every size, and shows no neighbour', async () => {
    const stripes = range(64).map((at) => ['white', at * 2, 0, 1, 128]);
    const { url } = await publish({
      'a.json': skeletonJson({ slots: { body: region('art', 128) } }, '4.2'),
      'a.atlas':
        'a.png\nsize:2048,2048\nfilter:Linear,Linear\nart\nbounds:0,0,128,128\nother\nbounds:130,0,128,128\n',
      'a.png': paint(2048, 2048, [['black', 0, 0, 129, 129], ...stripes, ['red', 129, 0, 129, 129]]),
    });
    const stage = await stageOf(`<spine-anim src="${url('a.json')}"></spine-anim>`);
    for (const scale of [0.45, 0.35, 0.27, 0.11]) {
      stage.firstElementChild.scale = scale;
      const { data } = await picture(stage);
      const row = range(200)
        .map((x) => data.subarray((100 * 200 + x) * 4).subarray(0, 4))
        .filter((pixel) => pixel[3]);
      for (const [red, green] of row) expect(red - green, `at ${scale}`).to.be.below(12);
      for (const [red] of row.slice(1, -1)) expect(red, `at ${scale}`).to.be.closeTo(128, 32);
    }
  });
});
