import { frameCost } from '../harness/measures.js';

const count = 60;

export default {
  title: '60 separate elements, 12 in view',
  needsCorpus: true,
  measure: frameCost,
  subjects: {
    ours: { scene: 'lone-anims', count },
    'spine-webcomponents': { scene: 'webcomponents', count, separate: true },
  },
  targets: [{ metric: 'ms/frame', peer: 'spine-webcomponents', max: 0.9 }],
};
