import { Application, Assets, Sprite } from 'pixi.js';
import { Spine } from 'spine-p8-42';
import { SHEET, spineboy } from './crowd.js';
import { VIEW, addSpines } from './pixi-crowd.js';

export { report } from './pixi-crowd.js';

export async function mount(options) {
  const { exports = 1, childOn } = options;
  const copies = Array.from({ length: exports }, (_, copy) => spineboy('4.2', copy));
  const app = new Application();
  const urls = [...copies.flatMap(Object.values), ...(childOn ? [SHEET.url] : [])];
  await Promise.all([app.init(VIEW), Assets.load(urls)]);
  addSpines(app, options, (index) => {
    const spine = Spine.from(copies[index % exports]);
    if (childOn) spine.addSlotObject(childOn, Sprite.from(SHEET.url));
    return spine;
  });
}
