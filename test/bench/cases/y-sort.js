import { frameCase } from '../harness/targets.js';

export default frameCase({
  title: '1,000 sprites that move in each frame, with y-sort',
  scenes: ['sprite-anims', 'pixi-sprites'],
  options: { count: 1000, sways: true, stage: { 'y-sort': 'npcs' } },
  max: 1,
});
