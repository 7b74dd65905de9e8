import { everyBox } from '../harness/measures.js';

const count = 200;

export default {
  title: '200 separate elements',
  needsCorpus: true,
  measure: everyBox,
  subjects: { ours: { scene: 'lone-anims', count } },
  targets: [
    { metric: 'drawn', min: count, max: count },
    { metric: 'contexts', max: 3 },
  ],
};
