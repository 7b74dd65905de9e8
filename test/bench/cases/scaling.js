import { growth } from '../harness/measures.js';

const tenfold = (suffix, things, subject) => ({
  suffix,
  title: `${subject.count} ${things} against a tenth of them`,
  needsCorpus: subject.scene !== 'sprite-anims',
  measure: growth,
  subjects: { ours: subject, 'a tenth': { ...subject, count: subject.count / 10 } },
  targets: ['ms to mount', 'ms/frame', 'heap kB'].map((metric) => ({ metric, peer: 'a tenth', max: 12 })),
});

export default [
  tenfold('-live', 'live skeletons', { scene: 'spine-anims', count: 300, attributes: { baked: 'false' } }),
  tenfold('-baked', 'baked skeletons', { scene: 'spine-anims', count: 1000, attributes: { baked: '' } }),
  tenfold('-sprites', 'sprites', { scene: 'sprite-anims', count: 10_000 }),
];
