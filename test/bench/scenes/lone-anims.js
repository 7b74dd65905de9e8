import '/dist/spine-anim.js';
import { RUN_SECONDS, boxes, element, places, spineboy } from './crowd.js';

export async function mount(options) {
  const { skeleton: src, atlas } = spineboy();
  const shared = { src, atlas, animation: 'run', style: 'width: 100%; height: 100%', ...options.attributes };
  const phases = places(options).map(({ phase }) => phase * RUN_SECONDS);
  const anims = boxes(options.count).map((box, index) =>
    element('spine-anim', { ...shared, time: phases[index] }, box),
  );
  await Promise.all(anims.map((anim) => anim.ready));
  if (options.scrollAway) {
    document.body.style.paddingBottom = '300vh';
    scrollTo(0, document.body.scrollHeight);
  }
}
