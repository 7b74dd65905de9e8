import { frameCost } from '../harness/measures.js';
import { noSlowerThan } from '../harness/targets.js';

const count = 10_000;

export default {
  title: '10,000 sprite animations',
  measure: frameCost,
  subjects: {
    ours: { scene: 'sprite-anims', count },
    quiet: { scene: 'sprite-anims', count, attributes: { quiet: '' } },
    AnimatedSprite: { scene: 'pixi-sprites', count },
  },
  targets: [{ metric: 'ms/frame', peer: 'AnimatedSprite', max: 0.6 }, noSlowerThan('AnimatedSprite')],
};
