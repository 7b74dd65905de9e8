// The runner bundles a `*.oldest.test.js` with `pixi8-oldest` in the place of `pixi.js`.
import { expect } from '@open-wc/testing';
import * as PIXI from 'pixi.js';
import * as spine from 'spine-p8-oldest';
import { createPixi8Engine, SpineLayoutCore } from '../../src/pixi8.ts';
import { builtInRuntimes, esotericRuntime } from '../../src/runtimes.ts';
import { paintingContract, posingContract } from '../ports/spine.js';
import { picture, stageOf } from '../support/elements.js';
import { paletteCanvas, region, rigUrl, sourcesOf } from '../support/fixtures.js';
import { createApp } from '../support/games.js';
import { colorAt, pixelAt, pixelsOf } from '../support/pixels.js';

const builtIn = () => createPixi8Engine({ runtimes: builtInRuntimes() });
const own = () => createPixi8Engine({ runtimes: [esotericRuntime(spine)] });

describe('the oldest Pixi 8 that is supported', () => {
  it('is what the tests import', () => expect(PIXI.VERSION).to.equal('8.6.0'));

  describe('with a built-in runtime', () => paintingContract(builtIn, '4.2', ['webgl']));
  describe('with spine-pixi-v8', () => {
    // This release of the runtime gives a slot's object no shear.
    beforeEach(function () {
      if (this.currentTest.title.startsWith('mirrors and shears')) this.skip();
    });
    posingContract(own, '4.2');
    paintingContract(own, '4.2', ['webgl']);
  });

  for (const [name, create] of Object.entries({ 'a built-in runtime': builtIn, 'spine-pixi-v8': own })) {
    it(`draws a layout with texts and particles on ${name}, in an application that started first`, async () => {
      const app = await createApp(PIXI, { width: 200, height: 64 });
      const engine = create();
      engine.assets.set(
        'dot',
        engine.display.cutTexture(engine.display.createTexture(paletteCanvas()), {
          area: { x: 44, y: 12, width: 8, height: 8 },
        }),
      );
      const layout = app.stage.addChild(new SpineLayoutCore({ engine, autoUpdate: false, sounds: false }));
      layout.textSettings = { word: { value: '█', fontSize: 40, fill: ['red', 'blue'] } };
      const config = { lifetime: { min: 9, max: 9 }, frequency: 0.1 };
      layout.particleSettings = { dust: { textures: ['dot'], autoplay: true, config } };
      const bones = { text_word: { x: 50 }, particles_dust: { x: 100 } };
      const slots = { art: region('yellow', 20), text_word: {}, particles_dust: {} };
      await layout.createInstancesFromDataArray(
        sourcesOf(engine, { root: { bones, slots } }, { minor: '4.2' }),
      );
      layout.position.set(32, 32);
      layout.advance(0.5);
      app.render();
      const pixels = pixelsOf(app.canvas);
      const redder = (y) => pixelAt(pixels, 82, y)[0] > pixelAt(pixels, 82, y)[2];
      expect([colorAt(pixels, 32, 32), redder(20), redder(44), colorAt(pixels, 132, 32)]).to.eql([
        'yellow',
        true,
        false,
        'green',
      ]);
      layout.destroy();
      app.destroy();
    });
  }

  it('runs a stage, with a filter and a mask', async () => {
    const src = await rigUrl('4.2', { slots: { art: region('red', 100) } });
    const stage = await stageOf(
      `<spine-anim src="${src}" filter="invert(1)" mask="-20 -20 40 40"></spine-anim>`,
    );
    await Object.assign(stage, { engine: builtIn() }).ready;
    const pixels = await picture(stage);
    expect([
      stage.renderer instanceof PIXI.WebGLRenderer,
      colorAt(pixels, 100, 100),
      colorAt(pixels, 135, 100),
    ]).to.eql([true, 'cyan', 'clear']);
  });
});
