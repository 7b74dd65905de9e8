import { firstFrame } from '../harness/measures.js';

export default {
  title: 'The first frame of one sprite at 9 Mbit/s',
  measure: firstFrame,
  subjects: {
    ours: { scene: 'lone-sprite', count: 1 },
    AnimatedSprite: { scene: 'pixi-sprites', count: 1 },
  },
  targets: [{ metric: 'JS kB', max: 55 }],
};
