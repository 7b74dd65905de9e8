import { frameCost } from '../harness/measures.js';
import { noSlowerThan } from '../harness/targets.js';

const crowd = { count: 300, inView: 30, logEvents: true };

export default {
  title: '300 skeletons with 30 in view, every event on the same frame',
  needsCorpus: true,
  measure: frameCost,
  subjects: {
    ours: { scene: 'spine-anims', ...crowd, attributes: { baked: 'false' } },
    'hand-written': { scene: 'pixi-spines', ...crowd },
  },
  targets: [
    { metric: 'ms/frame', peer: 'hand-written', max: 0.3 },
    { metric: 'events', peer: 'hand-written', min: 1, max: 1 },
    { metric: 'checksum', peer: 'hand-written', min: 1, max: 1 },
    noSlowerThan('hand-written'),
  ],
};
