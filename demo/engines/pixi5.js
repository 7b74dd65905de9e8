import { createPixi5Engine, ManifestParser, SpineLayoutCore } from '../../dist/pixi5.js';
import { ASSETS, failFile, SCREEN, show } from './page.js';

const { PIXI } = window;
const app = new PIXI.Application(SCREEN);
const { renderer, loader } = app;
const engine = createPixi5Engine(PIXI, { renderer, loaders: [loader] });
const machine = new SpineLayoutCore({ engine, sounds: false });
app.stage.addChild(machine);

// pixi-spine fetches each skeleton's atlas and pages.
loader.baseUrl = `${ASSETS}machine/3.8/`;
loader.onError.add(failFile);
loader
  .add(['root.json', 'reel.json', 'symbol.json'])
  .add(['button.json', 'host.json', 'popup.json'])
  .add(['texts.json', 'lucky.fnt', 'particles.json', 'coin.png'])
  .load((loader, resources) => {
    const manifest = ManifestParser.fromLoaderResources(resources);
    machine.createInstancesFromManifest(manifest);
    show(app, engine, machine);
  });
