import { frameCost } from '../harness/measures.js';
import { noSlowerThan } from '../harness/targets.js';

const live = (suffix, title, options, max) => ({
  suffix,
  title: `300 live skeletons${title}`,
  needsCorpus: true,
  measure: frameCost,
  subjects: {
    ours: { scene: 'spine-anims', count: 300, attributes: { baked: 'false' }, ...options },
    'hand-written': { scene: 'pixi-spines', count: 300, ...options },
  },
  targets: [{ metric: 'ms/frame', peer: 'hand-written', max }, noSlowerThan('hand-written')],
});

export default [
  live('-plain', '', {}, 0.7),
  live('-clipped', ' with clipping', { animation: 'portal' }, 0.8),
  live('-child', ', each with a sprite on a slot', { childOn: 'gun' }, 0.8),
];
