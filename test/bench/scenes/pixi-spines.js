import { Application, Assets, BlurFilter, ColorMatrixFilter, Graphics, Sprite } from 'pixi.js';
import { Spine } from 'spine-p8-42';
import { SHEET, TINY, spineboy } from './crowd.js';
import { VIEW, addSpines } from './pixi-crowd.js';

export { report } from './pixi-crowd.js';

/** The nearest of Pixi's filters to a CSS one. A blur has one pass each way, which is its least. */
function filterFor(css) {
  const [, units] = /blur\((\d+)px/.exec(css) ?? [];
  if (units) return new BlurFilter({ strength: units * TINY, quality: 1 });
  const filter = new ColorMatrixFilter();
  filter.desaturate();
  return filter;
}

export async function mount(options) {
  const { exports = 1, childOn, attributes: { mask, filter } = {} } = options;
  const filters = filter && [filterFor(filter)];
  const copies = Array.from({ length: exports }, (_, copy) => spineboy('4.2', copy));
  const app = new Application();
  const urls = [...copies.flatMap(Object.values), ...(childOn ? [SHEET.url] : [])];
  await Promise.all([app.init(VIEW), Assets.load(urls)]);
  addSpines(app, options, (index) => {
    const spine = Spine.from(copies[index % exports]);
    if (childOn) spine.addSlotObject(childOn, Sprite.from(SHEET.url));
    if (filters) spine.filters = filters;
    if (mask) spine.mask = spine.addChild(new Graphics().rect(...mask.split(' ').map(Number)).fill());
    return spine;
  });
}
