import { createPixi4Engine, ManifestParser, SpineLayoutCore } from '../../dist/pixi4.js';
import { ASSETS, failFile, SCREEN, show } from './page.js';

const { PIXI } = window;
const app = new PIXI.Application(SCREEN);
const engine = createPixi4Engine(PIXI, { renderer: app.renderer });
const machine = new SpineLayoutCore({ engine, sounds: false });
app.stage.addChild(machine);

// pixi-spine fetches each skeleton's atlas and pages.
PIXI.loader.baseUrl = `${ASSETS}machine/3.8/`;
PIXI.loader.onError.add(failFile);
PIXI.loader
  .add(['root.json', 'reel.json', 'symbol.json'])
  .add(['button.json', 'host.json', 'popup.json'])
  .add(['texts.json', 'lucky.fnt', 'lucky.png'])
  .add(['particles.json', 'coin.png'])
  .load((loader, resources) => {
    const manifest = ManifestParser.fromLoaderResources(resources);
    machine.createInstancesFromManifest(manifest);
    show(app, engine, machine);
  });
