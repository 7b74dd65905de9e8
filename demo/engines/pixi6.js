import { createPixi6Engine, SpineLayoutCore } from '../../dist/pixi6.js';
import { ASSETS, failFile, fetchJson, SCREEN, show } from './page.js';

const { PIXI } = window;
const app = new PIXI.Application(SCREEN);
const engine = createPixi6Engine(PIXI, { renderer: app.renderer });
const machine = new SpineLayoutCore({ engine, sounds: false });
app.stage.addChild(machine);

const folder = `${ASSETS}machine/3.8/`;
const manifest = await fetchJson(`${folder}manifest.json`);
const loader = PIXI.Loader.shared;
for (const { alias, src } of manifest.bundles[0].assets) {
  loader.add(alias[0], folder + src);
}
loader.onError.add(failFile);
loader.load(() => {
  machine.createInstancesFromManifest(manifest);
  show(app, engine, machine);
});
