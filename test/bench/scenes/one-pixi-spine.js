import { Application, Assets } from 'pixi.js';
import { Spine } from 'spine-p8-42';
import { places } from './crowd.js';
import { VIEW } from './pixi-crowd.js';

export async function mount({ files }) {
  const app = new Application();
  await Promise.all([app.init(VIEW), Assets.load(Object.values(files))]);
  document.body.append(app.canvas);
  app.stage.addChild(Spine.from(files)).position.copyFrom(places({ count: 1 })[0]);
}
