import { fillStage } from './stage.js';

export async function mount({ files }) {
  await fillStage({ count: 1 }, 'spine-anim', () => ({ src: files.skeleton }));
}
