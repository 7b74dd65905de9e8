import { createPixi7Engine, SpineLayoutCore } from '../../dist/pixi7.js';
import { ASSETS, fetchJson, SCREEN, show } from './page.js';

const { PIXI } = window;
const app = new PIXI.Application(SCREEN);
const engine = createPixi7Engine(PIXI);

async function layoutOf(folder, files, root) {
  const assets = files.map((file) => ({
    alias: [file],
    src: `${ASSETS}${folder}/${file}`,
    // As text, any runtime can read an atlas.
    loadParser: file.endsWith('.atlas') ? 'loadTxt' : undefined,
  }));
  await PIXI.Assets.load(assets);
  const layout = new SpineLayoutCore({ engine, root, sounds: false });
  layout.createInstancesFromManifest({ bundles: [{ assets }] });
  return app.stage.addChild(layout);
}

const { bundles } = await fetchJson(`${ASSETS}machine/3.8/manifest.json`);
const machine = await layoutOf(
  'machine/3.8',
  bundles[0].assets.map(({ src }) => src),
);
const fox = await layoutOf('hero/4.3', ['hero.json', 'hero.atlas', 'hero.png'], 'hero');
fox.animations.play('hero', 'idle');
show(app, engine, machine, fox);
