import { Application, Assets } from 'pixi.js';
import { createPixi8Engine, SpineLayout } from 'spine-stage';
import { ASSETS, fetchJson, SCREEN, show } from './page.js';

// spine-p8-42 is an npm alias of spine-pixi-v8 4.2.
const engine = createPixi8Engine({
  runtimes: [{ minor: '4.2', load: () => import('spine-p8-42') }],
});
const app = new Application();
await app.init(SCREEN);

const folder = `${ASSETS}machine/4.2/`;
const manifest = await fetchJson(`${folder}manifest.json`);
const assets = ['hero.json', 'hero.atlas'].map((alias) => ({
  alias,
  src: `${ASSETS}hero/4.3/${alias}`,
}));
await Assets.init({ manifest, basePath: folder });
await Promise.all([Assets.loadBundle('machine'), Assets.load(assets)]);

const machine = new SpineLayout({ engine, sounds: false });
await machine.createInstancesFromManifest(manifest);

const fox = new SpineLayout({ engine, root: 'hero', sounds: false });
fox.createInstancesFromManifest({ bundles: [{ assets }] });
fox.animations.play('hero', 'idle');

app.stage.addChild(machine, fox);
show(app, engine, machine, fox);
