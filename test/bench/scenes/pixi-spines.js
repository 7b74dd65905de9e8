import { Application, Assets } from 'pixi.js';
import { Spine } from 'spine-p8-42';
import { spineboy } from './crowd.js';
import { VIEW, addSpines } from './pixi-crowd.js';

export { report } from './pixi-crowd.js';

export async function mount(options) {
  const files = spineboy();
  const app = new Application();
  await Promise.all([app.init(VIEW), Assets.load(Object.values(files))]);
  addSpines(app, options, () => Spine.from(files));
}
