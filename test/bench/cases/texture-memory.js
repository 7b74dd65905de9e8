import { textureMemory } from '../harness/measures.js';

const files = { skeleton: '/large/art.json', atlas: '/large/art.atlas' };

export default {
  title: 'The texture memory of a page of 4,096 x 2,048 that is drawn small',
  measure: textureMemory,
  subjects: { ours: { scene: 'one-spine-anim', files }, 'hand-written': { scene: 'one-pixi-spine', files } },
  targets: [{ metric: 'texture MB', peer: 'hand-written', max: 1.25 }],
};
