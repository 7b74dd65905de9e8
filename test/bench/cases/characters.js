import { frameCase } from '../harness/targets.js';

const characters = (suffix, title, options, max) =>
  frameCase({ suffix, title, needsCorpus: true, scenes: ['characters', 'pixi-characters'], options, max });

export default [
  characters('-blend', '100 characters that blend a walk and a run', { count: 100, blends: true }, 1),
  characters('-fades', '300 characters that crossfade half of the time', { count: 300, fades: true }, 0.4),
  characters('-bone', '200 skeletons with two tracks and a <spine-bone>', { count: 200, aims: true }, 0.6),
  characters('-tint', '100 skeletons with a <spine-slot tint>', { count: 100, tinted: 'head' }, 0.6),
  characters('-skins', '100 skeletons in different skins', { count: 100, cast: 'outfits' }, 0.6),
  characters('-physics', '50 skeletons with physics', { count: 50, cast: 'physics' }, 0.7),
];
