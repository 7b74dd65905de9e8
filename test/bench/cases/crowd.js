import { mountCost } from '../harness/measures.js';
import { frameCase } from '../harness/targets.js';

const crowd = (suffix, title, options, max) =>
  frameCase({ suffix, title, needsCorpus: true, scenes: ['spine-anims', 'pixi-spines'], options, max });
const thousand = { scene: 'spine-anims', count: 1000 };

export default [
  crowd('-small', '1,000 small skeletons, with no attribute', { count: 1000 }, 0.06),
  crowd('-moving', '1,000 small skeletons that move in each frame', { count: 1000, sways: true }, 0.16),
  crowd(
    '-pointer',
    '300 skeletons under a moving pointer',
    { count: 300, scale: 0.04, isHovered: true },
    0.4,
  ),
  crowd('-tall', '48 skeletons 200 px tall, with no attribute', { count: 48, scale: 0.3 }, 0.7),
  crowd(
    '-exports',
    '300 skeletons of 20 exports in turn, with no attribute',
    { count: 300, exports: 20 },
    0.8,
  ),
  {
    suffix: '-mount',
    title: 'Mounting 1,000 small skeletons',
    needsCorpus: true,
    measure: mountCost,
    subjects: {
      ours: thousand,
      forced: { ...thousand, attributes: { baked: '' } },
      live: { ...thousand, attributes: { baked: 'false' } },
    },
    targets: ['ours', 'forced'].map((subject) => ({
      metric: 'ms to mount',
      subject,
      peer: 'live',
      max: 1.2,
    })),
  },
];
