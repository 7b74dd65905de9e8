import { frameCase } from '../harness/targets.js';

const texts = (suffix, font, isBitmap) =>
  frameCase({
    suffix,
    title: `200 texts that change in each frame, in a ${font} font`,
    scenes: ['spine-texts', 'pixi-texts'],
    options: { count: 200, isBitmap },
    max: 1.2,
  });

export default [texts('-web', 'web', false), texts('-bitmap', 'bitmap', true)];
