import { readyCost } from '../harness/measures.js';

const ready = (suffix, title, options, targets) => ({
  suffix,
  title: `${title}, to ready`,
  needsCorpus: true,
  measure: readyCost,
  subjects: {
    ours: { scene: 'portraits', ...options },
    'spine-webgl': { scene: 'webgl-portraits', ...options },
  },
  targets,
});

const within = (max) => ({ metric: 'ms to ready', peer: 'spine-webgl', max });

export default [
  ready(
    '-thumbnails',
    '100 paused thumbnails, each in other skins',
    { cast: 'outfits', count: 100, side: 60, paused: true },
    [within(2), { metric: 'ms, longest task', max: 50 }],
  ),
  ready('-raptor', 'One raptor', { cast: 'raptor', count: 1, side: 300 }, [within(1.3)]),
];
