import { frameCost } from '../harness/measures.js';
import { noSlowerThan } from '../harness/targets.js';

const count = 10_000;

export default {
  title: '10,000 sprite animations',
  measure: frameCost,
  subjects: {
    ours: { scene: 'sprite-anims', count },
    // Like the peer, it sends no DOM event for each loop.
    quiet: { scene: 'sprite-anims', count, attributes: { quiet: '' } },
    AnimatedSprite: { scene: 'pixi-sprites', count },
  },
  targets: [
    { metric: 'ms/frame', peer: 'AnimatedSprite', max: 0.8 },
    { metric: 'ms/frame', subject: 'quiet', peer: 'AnimatedSprite', max: 0.5 },
    noSlowerThan('AnimatedSprite'),
  ],
};
