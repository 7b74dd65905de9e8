import { Application } from 'pixi.js';
import { createPixi8Engine, loadProject, SpineLayoutCore } from 'spine-stage/pixi8';
import { builtInRuntimes } from 'spine-stage/runtimes';
import { HEIGHT, WIDTH } from './crowd.js';
import { VIEW } from './pixi-crowd.js';

export async function mount({ symbol, isBuiltIn }) {
  const app = new Application();
  const [, { value: project }] = await Promise.all([
    app.init(VIEW),
    loadProject(`/machine/${symbol}/root.json`),
  ]);
  document.body.append(app.canvas);
  const engine = createPixi8Engine({
    runtimes: isBuiltIn ? builtInRuntimes() : [{ minor: '4.2', load: () => import('spine-p8-42') }],
  });
  const layout = app.stage.addChild(new SpineLayoutCore({ engine, sounds: false }));
  layout.position.set(WIDTH / 2, HEIGHT / 2);
  await layout.loadInstancesFromDataArray(project.sourcesFor(engine.display));
}
