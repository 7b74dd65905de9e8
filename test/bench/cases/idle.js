import { restingFrames } from '../harness/measures.js';

const lone = { scene: 'lone-anims', count: 12 };
const resting = {
  paused: { ...lone, attributes: { paused: '' } },
  finished: { ...lone, attributes: { once: '' } },
  'off-screen': { ...lone, scrollAway: true },
  'sprites paused': { scene: 'sprite-anims', count: 12, attributes: { paused: '' } },
  'sprites finished': { scene: 'sprite-anims', count: 12, attributes: { once: '' } },
};

export default {
  title: 'Animation frames when all is paused, finished or off-screen',
  needsCorpus: true,
  measure: restingFrames,
  subjects: { ...resting, playing: lone },
  targets: [
    ...Object.keys(resting).map((subject) => ({ metric: 'callbacks', subject, max: 0 })),
    { metric: 'callbacks', subject: 'playing', min: 60, max: 60 },
  ],
};
