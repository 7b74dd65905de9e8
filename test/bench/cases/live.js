import { frameCost } from '../harness/measures.js';
import { noSlowerThan } from '../harness/targets.js';

const count = 300;

export default {
  title: '300 live skeletons',
  needsCorpus: true,
  measure: frameCost,
  subjects: {
    ours: { scene: 'spine-anims', count },
    'hand-written': { scene: 'pixi-spines', count },
    'spine-webcomponents': { scene: 'webcomponents', count },
  },
  targets: [
    { metric: 'ms/frame', peer: 'hand-written', max: 0.85 },
    { metric: 'ms/frame', peer: 'spine-webcomponents', max: 0.6 },
    noSlowerThan('hand-written'),
  ],
};
