import { frameCost } from '../harness/measures.js';
import { noSlowerThan } from '../harness/targets.js';

/** A version that the peer of each major reads. */
const MINORS = { 4: '3.8', 5: '3.8', 6: '4.1', 7: '4.2' };

export default [4, 5, 6, 7].map((pixi) => {
  const crowd = { count: 300, minor: MINORS[pixi] };
  return {
    suffix: `-${pixi}`,
    title: `300 live skeletons on Pixi ${pixi}`,
    needsCorpus: true,
    measure: frameCost,
    subjects: {
      ours: { scene: 'spine-anims', ...crowd, stage: { pixi }, attributes: { baked: 'false' } },
      'hand-written': { scene: 'legacy-spines', ...crowd, pixi },
    },
    targets: [{ metric: 'ms/frame', peer: 'hand-written', max: 0.7 }, noSlowerThan('hand-written')],
  };
});
