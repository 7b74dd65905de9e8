import { EventLog, RUN_SECONDS, TINY, places, spineboy } from './crowd.js';
import { fillStage } from './stage.js';

let log;

export async function mount(options) {
  const { skeleton: src, atlas } = spineboy(options.minor);
  const anims = await fillStage(options, 'spine-anim', () => ({ src, atlas, animation: 'run', scale: TINY }));
  // The clock's first frame takes no time, and the peer's has started by now.
  if (options.logEvents) for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  places(options).forEach(({ phase }, index) => (anims[index].time = phase * RUN_SECONDS));
  if (!options.logEvents) return;
  log = new EventLog();
  anims.forEach((anim, index) => anim.addEventListener('spine-event', () => log.add(index)));
}

export const report = () => ({ ...log });
