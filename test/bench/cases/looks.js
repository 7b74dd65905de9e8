import { frameCase } from '../harness/targets.js';

const looks = (suffix, attributes) =>
  frameCase({
    suffix,
    title: `100 skeletons, each with ${Object.entries(attributes)[0].join('="')}"`,
    needsCorpus: true,
    scenes: ['spine-anims', 'pixi-spines'],
    options: { count: 100, attributes },
    max: 1,
  });

export default [
  looks('-mask', { mask: '-200 -500 400 400' }),
  looks('-color', { filter: 'grayscale(1)' }),
  looks('-blur', { filter: 'blur(100px)' }),
];
