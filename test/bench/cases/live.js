import { frameCase } from '../harness/targets.js';

const live = (suffix, title, options, max, targets) =>
  frameCase({
    suffix,
    title: `300 live skeletons${title}`,
    needsCorpus: true,
    scenes: ['spine-anims', 'pixi-spines'],
    options: { count: 300, attributes: { baked: 'false' }, ...options },
    max,
    targets,
  });

export default [
  live('-plain', '', {}, 0.7),
  live('-clipped', ' with clipping', { animation: 'portal' }, 0.8),
  live('-child', ', each with a sprite on a slot', { childOn: 'gun' }, 0.6, [
    { metric: 'draw calls', max: 9 },
  ]),
];
