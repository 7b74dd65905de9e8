import { frameCost } from '../harness/measures.js';

const inspected = (suffix, title, options) => ({
  suffix,
  title: `${title}, with inspect`,
  needsCorpus: options.scene === 'spine-anims',
  measure: frameCost,
  subjects: { ours: { ...options, stage: { inspect: '' } }, without: options },
  targets: [{ metric: 'ms/frame', peer: 'without', max: 1.1 }],
});

export default [
  inspected('-skeletons', '200 skeletons', { scene: 'spine-anims', count: 200 }),
  inspected('-sprites', '200 sprites that a script moves in each frame', {
    scene: 'sprite-anims',
    count: 200,
    sways: true,
  }),
];
