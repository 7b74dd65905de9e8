import { SHEET } from './crowd.js';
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
  await fillStage(options, 'sprite-anim', (phase) => ({ ...shared, time: (phase * frames) / fps }));
}
