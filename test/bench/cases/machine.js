import { frameCase } from '../harness/targets.js';

const machine = (suffix, title, scene, options, max) =>
  frameCase({
    suffix,
    title: `A slot machine of 101 spines with clipped reels${title}`,
    needsCorpus: options.symbol === 'spineboy',
    scenes: [scene, 'pixi-machine'],
    options,
    max,
  });

export default [
  machine('-element', '', 'layout-element', { symbol: 'spineboy' }, 0.6),
  machine('-images', ' and one-image symbols', 'layout-element', { symbol: 'image' }, 1.2),
  machine(
    '-cores',
    ', from code on our cores',
    'layout-in-game',
    { symbol: 'spineboy', isBuiltIn: true },
    0.7,
  ),
  machine('-runtime', ", from code on a game's runtime", 'layout-in-game', { symbol: 'spineboy' }, 1.2),
];
