import { fillStage } from './stage.js';

export async function mount({ symbol }) {
  await fillStage({ count: 1 }, 'spine-layout', () => ({ src: `/machine/${symbol}/root.json`, x: 0, y: 0 }));
}
