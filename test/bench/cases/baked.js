import { frameCost } from '../harness/measures.js';
import { noSlowerThan } from '../harness/targets.js';

const count = 1000;

export default {
  title: '1,000 baked skeletons',
  needsCorpus: true,
  measure: frameCost,
  subjects: {
    ours: { scene: 'spine-anims', count, attributes: { baked: '' } },
    'hand-written': { scene: 'pixi-spines', count },
  },
  targets: [{ metric: 'ms/frame', peer: 'hand-written', max: 0.08 }, noSlowerThan('hand-written')],
};
