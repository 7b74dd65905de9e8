import { expect } from '@open-wc/testing';
import { SpineLayoutCore } from '../../src/core.ts';
import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import { exportFiles, publish, RIG, sourcesOf } from '../support/fixtures.js';
import { fontFiles, fontSource } from '../support/fonts.js';
import { closeGame, createApp, openGame } from '../support/games.js';
import { colorAt, pixelsOf } from '../support/pixels.js';
import { colorInGame } from './drawn.js';

/** As a page has it: shown at another size than its own. */
async function imageAt(src) {
  const image = Object.assign(new Image(3, 3), { src });
  await image.decode();
  return image;
}

for (const major of MAJORS) {
  describe(`a Pixi ${major} game with no loader`, () => {
    const files = exportFiles({ rig: RIG }, USUAL_MINOR[major]);
    let PIXI, engine, app, folder;
    before(async () => {
      const game = await openGame(major);
      [PIXI, engine] = [game.PIXI, game.createEngine()];
      [app, folder] = [await createApp(PIXI), await publish({ ...files, ...fontFiles() })];
    });
    after(() => (app.destroy(), closeGame()));
    const textureOf = async (name) => engine.display.textureFromImage(await imageAt(folder.url(name)));

    it('reads a skeleton from its JSON, its atlas text and an <img>', async () => {
      const json = await (await fetch(folder.url('rig.json'))).json();
      const texture = await textureOf('rig.png');
      const data = engine.spine.readSkeleton(json, files['rig.atlas'], { 'rig.png': texture });
      expect([texture instanceof PIXI.Texture, await colorInGame(PIXI, engine, data, app)]).to.eql([
        true,
        'red',
      ]);

      for (const [alias, asset] of Object.entries({ json, atlas: files['rig.atlas'], 'rig.png': texture }))
        engine.assets.set(alias, asset);
      expect(
        await colorInGame(PIXI, engine, engine.spine.readSkeletonFromAssets('json', 'atlas'), app),
      ).to.equal('red');
      expect(() => engine.display.textureFromImage(new Image())).to.throw('has not loaded');
    });

    it('draws a text in a font that it registered', async () => {
      expect(() => engine.text.registerBitmapFont(fontSource(), {})).to.throw('blocks.png');
      const fontFamily = engine.text.registerBitmapFont(fontSource(), {
        'blocks.png': await textureOf('blocks.png'),
      });
      const layout = app.stage.addChild(new SpineLayoutCore({ engine, autoUpdate: false, sounds: false }));
      layout.textSettings = { word: { type: 'bitmapText', fontFamily, fontSize: 20, value: 'B' } };
      layout.createInstancesFromDataArray(sourcesOf(engine, { root: { slots: { text_word: {} } } }));
      layout.position.set(32, 32);
      layout.advance(0);
      app.render();
      expect([28, 35, 40].map((x) => colorAt(pixelsOf(app.canvas), x, 28))).to.eql([
        'green',
        'green',
        'clear',
      ]);
      layout.destroy();
    });
  });
}
