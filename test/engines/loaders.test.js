import { expect } from '@open-wc/testing';
import { ManifestParser, SpineLayoutCore } from '../../src/core.ts';
import { discoverGlobalRuntimes } from '../../src/runtimes.ts';
import { RIG, exportFiles, paletteCanvas, publish } from '../support/fixtures.js';
import { createApp, loadScript, openGame } from '../support/games.js';
import { colorAt, pixelsOf } from '../support/pixels.js';
import { colorInGame } from './drawn.js';

const sharedLoader = (PIXI) => (PIXI.VERSION < '5' ? PIXI.loader : PIXI.Loader.shared);
const newLoader = (PIXI, url) => new (PIXI.VERSION < '5' ? PIXI.loaders.Loader : PIXI.Loader)(url);
const loaded = (loader) => new Promise((resolve) => loader.load(() => resolve(loader.resources)));

/** Builds a layout from a manifest, and gives the colour of its root's body in the game's application. */
async function colorOfLayout(PIXI, engine, manifest, folder) {
  const app = await createApp(PIXI);
  const layout = app.stage.addChild(new SpineLayoutCore({ engine }));
  layout.createInstancesFromManifest(manifest, folder);
  layout.position.set(32, 32);
  app.render();
  const color = colorAt(pixelsOf(app.canvas), 32, 32);
  layout.destroy();
  app.destroy();
  return color;
}

for (const major of [4, 5, 6]) {
  describe(`the loaders of Pixi ${major}`, () => {
    let PIXI, createEngine, files;
    before(async () => {
      const frames = { coin: { frame: { x: 0, y: 0, w: 8, h: 8 }, sourceSize: { w: 8, h: 8 } } };
      files = await publish({
        ...exportFiles({ 'spines/root': RIG }, '3.8'),
        'texts.json': { score: { value: '7' } },
        'sheet.json': { frames, meta: { image: 'sheet.png', scale: 1 } },
        'sheet.png': paletteCanvas(),
      });
    });
    beforeEach(async () => ({ PIXI, createEngine } = await openGame(major, { minors: ['3.8'] })));

    /** On Pixi 6 the scripts hold no loader plugin, so the game lists all three files. */
    const EXPORT = major === 6 ? ['json', 'atlas', 'png'] : ['json'];

    it('build a layout through fromLoaderResources, from what pixi-spine parsed if it did', async () => {
      const loader = sharedLoader(PIXI);
      loader.baseUrl = files.url();
      const resources = await loaded(loader.add(EXPORT.map((kind) => `spines/root.${kind}`)));
      const engine = createEngine();
      const manifest = ManifestParser.fromLoaderResources(resources);
      expect(await colorOfLayout(PIXI, engine, manifest, 'spines')).to.equal('red');
      const data = engine.spine.readSkeletonFromAssets({
        skeleton: 'spines/root.json',
        atlas: 'spines/root.atlas',
      });
      expect(data === resources['spines/root.json'].spineData).to.equal(major < 6);
    });

    it('build one from resources that the game named itself', async () => {
      const loader = newLoader(PIXI);
      for (const kind of EXPORT) loader.add(`my ${kind}`, `${files.url(`spines/root.${kind}`)}?v=2`);
      const manifest = ManifestParser.fromLoaderResources(await loaded(loader));
      expect(await colorOfLayout(PIXI, createEngine({ loaders: [loader] }), manifest)).to.equal('red');
    });

    it('give JSON, textures and sheets, and nothing for a file that failed', async () => {
      const loader = newLoader(PIXI, files.url()).add([
        'texts.json',
        'sheet.json',
        'spines/root.png',
        'gone.json',
      ]);
      await loaded(loader);
      expect(createEngine().assets.has('texts.json')).to.equal(false);
      const { assets } = createEngine({ loaders: [loader] });
      expect(assets.get('texts.json')).to.eql({ score: { value: '7' } });
      expect(assets.get('spines/root.png')).to.be.instanceOf(PIXI.Texture);
      expect(assets.get('sheet.json').textures.coin).to.be.instanceOf(PIXI.Texture);
      expect(assets.get('coin')).to.equal(assets.get('sheet.json').textures.coin);
      expect(assets.has('gone.json')).to.equal(false);
    });

    it("come before the engine's own registry, which comes before the texture cache", async () => {
      await loaded(sharedLoader(PIXI).add('texts', files.url('texts.json')));
      PIXI.Texture.addToCache(PIXI.Texture.EMPTY, 'blank');
      const { assets } = createEngine();
      for (const alias of ['texts', 'blank']) assets.set(alias, 'mine');
      expect([assets.get('texts'), assets.get('blank')]).to.eql([{ score: { value: '7' } }, 'mine']);
    });

    if (major === 6) return;

    it("never hand a runtime the data that another one's loader parsed", async () => {
      const loader = newLoader(PIXI, files.url()).add('spines/root.json');
      const { spineData } = (await loaded(loader))['spines/root.json'];
      window.pixi_spine = undefined;
      await loadScript(`spine-p${major}-38/dist/pixi-spine.js`);
      const [runtime] = discoverGlobalRuntimes();
      expect(spineData).to.be.an('object').but.not.instanceOf(runtime.module.SkeletonData);

      const engine = createEngine({ runtime, loaders: [loader] });
      const aliases = { skeleton: 'spines/root.json', atlas: 'spines/root.atlas' };
      const data = engine.spine.readSkeletonFromAssets(aliases);
      expect(data).to.be.instanceOf(runtime.module.SkeletonData);
      expect(await colorInGame(PIXI, engine, data)).to.equal('red');
    });
  });
}

describe('the Assets of Pixi 7', () => {
  let PIXI, createEngine;
  before(async () => ({ PIXI, createEngine } = await openGame(7, { minors: ['3.8', '4.3'] })));

  async function manifestOf(folder, minor, loadParser) {
    const files = await publish(exportFiles({ root: RIG }, minor));
    const assets = ['root.json', 'root.atlas', 'root.png'].map((name) => ({
      alias: [`${folder}/${name}`],
      src: files.url(name),
      loadParser: name.endsWith('.atlas') ? loadParser : undefined,
    }));
    await PIXI.Assets.load(assets);
    return { bundles: [{ name: folder, assets }] };
  }

  for (const minor of ['3.8', '4.3']) {
    for (const loadParser of ['loadTxt', undefined]) {
      it(`build a ${minor} layout from an atlas ${loadParser ? 'in text' : 'that spine-pixi-v7 parsed'}`, async () => {
        const folder = `${minor}-${loadParser}`;
        const manifest = await manifestOf(folder, minor, loadParser);
        expect(await colorOfLayout(PIXI, createEngine(), manifest, folder)).to.equal('red');
      });
    }
  }
});
