import { USUAL_MINOR } from '../../support/engines.js';
import { frameCost } from '../harness/measures.js';
import { noSlowerThan } from '../harness/targets.js';

export default [4, 5, 6, 7].map((pixi) => {
  const crowd = { count: 300, minor: USUAL_MINOR[pixi] };
  return {
    suffix: `-${pixi}`,
    title: `300 live skeletons on Pixi ${pixi}`,
    needsCorpus: true,
    measure: frameCost,
    subjects: {
      ours: { scene: 'spine-anims', ...crowd, stage: { pixi } },
      'hand-written': { scene: 'legacy-spines', ...crowd, pixi },
    },
    targets: [{ metric: 'ms/frame', peer: 'hand-written', max: 1.05 }, noSlowerThan('hand-written')],
  };
});
