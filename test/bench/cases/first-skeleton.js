import { firstFrame } from '../harness/measures.js';

export default {
  title: 'The first frame of one skeleton at 9 Mbit/s',
  needsCorpus: true,
  measure: firstFrame,
  subjects: {
    ours: { scene: 'lone-anims', count: 1 },
    'spine-webcomponents': { scene: 'webcomponents', count: 1, separate: true },
    stage: { scene: 'spine-anims', count: 1 },
    'hand-written': { scene: 'pixi-spines', count: 1 },
  },
  targets: [
    { metric: 'JS kB', max: 105 },
    { metric: 'ms', peer: 'spine-webcomponents', max: 1.1 },
    { metric: 'JS kB', subject: 'stage', peer: 'hand-written', max: 0.9 },
  ],
};
