import { HEIGHT, SHEET, places, swayOf } from './crowd.js';
import { fillStage } from './stage.js';

export async function mount(options) {
  const { url, cell, frames, fps, scale } = SHEET;
  const shared = {
    src: url,
    size: `${cell} ${cell}`,
    clips: `spin: 0-${frames - 1}`,
    clip: 'spin',
    fps,
    scale,
  };
  const sprites = await fillStage(options, 'sprite-anim', (phase) => ({
    ...shared,
    time: (phase * frames) / fps,
  }));
  if (!options.sways) return;
  const homes = places(options);
  sprites[0].parentElement.addTickCallback(() =>
    homes.forEach(({ y, phase }, index) => (sprites[index].y = y - HEIGHT / 2 + swayOf(phase))),
  );
}
