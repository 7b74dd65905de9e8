import {
  EventLog,
  HEIGHT,
  SECONDS,
  SHEET,
  TINY,
  element,
  everyFrame,
  movePointer,
  places,
  spineboy,
  swayOf,
} from './crowd.js';
import { fillStage } from './stage.js';

let log;
let hovers;

export async function mount(options) {
  const { minor, exports = 1, animation = 'run', scale = TINY, childOn } = options;
  const anims = await fillStage(options, 'spine-anim', (_, index) => {
    const { skeleton: src, atlas } = spineboy(minor, index % exports);
    return { src, atlas, animation, scale };
  });
  if (childOn) {
    const sprite = { src: SHEET.url, attach: childOn };
    await Promise.all(anims.map((anim) => element('sprite-anim', sprite, anim).ready));
  }
  // The clock's first frame takes no time, and the peer's has started by now.
  if (options.logEvents) for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const homes = places(options);
  const stage = anims[0].parentElement;
  homes.forEach(({ phase }, index) => (anims[index].time = phase * SECONDS[animation]));
  if (options.sways)
    stage.addTickCallback(() =>
      homes.forEach(({ y, phase }, index) => (anims[index].y = y - HEIGHT / 2 + swayOf(phase))),
    );
  if (options.isHovered) {
    hovers = { hovers: 0 };
    for (const anim of anims) anim.addEventListener('pointerover', () => hovers.hovers++);
    everyFrame(movePointer);
  }
  if (!options.logEvents) return;
  log = new EventLog();
  anims.forEach((anim, index) => anim.addEventListener('spine-event', () => log.add(index)));
}

export const report = () => ({ ...log, ...hovers });
