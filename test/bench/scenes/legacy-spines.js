// Pixi 4 to 7 as their games load them: script tags, the stock loader and the stock runtime.
import { element, spineboy } from './crowd.js';
import { VIEW, addSpines } from './pixi-crowd.js';

const SCRIPTS = {
  4: ['pixi4/dist/pixi.min.js', 'spine-p4-38/dist/pixi-spine.js'],
  5: ['pixi5/dist/pixi-legacy.min.js', 'spine-p5-38/dist/pixi-spine.js'],
  6: ['pixi6/dist/browser/pixi-legacy.min.js', 'spine-p6/dist/pixi-spine.umd.js'],
  7: ['pixi7/dist/pixi-legacy.min.js', 'spine-p7-42/dist/iife/spine-pixi-v7.min.js'],
};

function loadScript(path) {
  return new Promise((onload, onerror) => {
    Object.assign(element('script', { src: `/node_modules/${path}` }, document.head), { onload, onerror });
  });
}

export async function mount(options) {
  for (const path of SCRIPTS[options.pixi]) await loadScript(path);
  const { PIXI, spine } = window;
  const files = spineboy(options.minor);
  const app = new PIXI.Application({ ...VIEW, ...(options.pixi < 6 && { transparent: true }) });
  if (options.pixi === 7) {
    await PIXI.Assets.load(Object.values(files));
    addSpines(app, options, () => spine.Spine.from(files));
    return;
  }
  app.loader.add('boy', files.skeleton.replace('.skel', '.json'), {
    metadata: { spineAtlasFile: files.atlas },
  });
  const { boy } = await new Promise((resolve) => app.loader.load((_, resources) => resolve(resources)));
  addSpines(app, options, () => new PIXI.spine.Spine(boy.spineData));
}
