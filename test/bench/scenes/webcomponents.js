import '@esotericsoftware/spine-webcomponents';
import { HEIGHT, RUN_SECONDS, boxes, element, places, spineboy } from './crowd.js';

/** With `separate`, each skeleton fills a box of the page. Otherwise they stand at the crowd's places. */
export async function mount(options) {
  // Its overlay is cut to the page's own size.
  document.body.style.minHeight = `${HEIGHT}px`;
  const parents = options.separate ? boxes(options.count) : [];
  const add = async ({ x, y, phase }, index) => {
    const placing = options.separate
      ? { style: 'width: 100%; height: 100%' }
      : { style: `position: absolute; left: ${x - 5}px; top: ${y - 5}px; width: 10px; height: 10px` };
    const attributes = { ...spineboy(), animation: 'run', ...placing };
    const { state } = await element('spine-skeleton', attributes, parents[index] ?? document.body).whenReady;
    state.getCurrent(0).trackTime = phase * RUN_SECONDS;
  };
  await Promise.all(places(options).map(add));
}
