import { allocation } from '../harness/measures.js';

const steady = (suffix, things, subject, peer) => ({
  suffix,
  title: `Allocation in a steady frame of ${subject.count} ${things}`,
  needsCorpus: subject.scene !== 'sprite-anims',
  measure: allocation,
  subjects: { ours: subject, 'hand-written': { scene: peer, count: subject.count } },
  targets: [{ metric: 'B/frame, our code', max: 0 }],
});

export default [
  steady(
    '-live',
    'live skeletons',
    { scene: 'spine-anims', count: 50, attributes: { baked: 'false' } },
    'pixi-spines',
  ),
  steady(
    '-baked',
    'baked skeletons',
    { scene: 'spine-anims', count: 50, attributes: { baked: '' } },
    'pixi-spines',
  ),
  steady('-sprites', 'sprites', { scene: 'sprite-anims', count: 1000 }, 'pixi-sprites'),
];
