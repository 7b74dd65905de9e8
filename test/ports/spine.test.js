import { STACKS, MINORS, createEngine } from '../support/engines.js';
import { paintingContract, posingContract, twoRuntimesContract } from './spine.js';

const PAIRS = {
  4: ['3.7', '4.3'],
  5: ['4.2', '3.8'],
  6: ['4.0', '4.1'],
  7: ['3.8', '4.3'],
  8: ['4.2', '3.7'],
  none: ['4.1', '3.8'],
};
const creator = (major) => () => createEngine(major, { minors: [], warn: () => {} });

for (const major of STACKS) {
  // First, while the second runtime has still to be loaded.
  describe(`Spine ${PAIRS[major].join(' and ')} on the Pixi ${major} stack`, () =>
    twoRuntimesContract(creator(major), PAIRS[major]));

  for (const minor of MINORS) {
    describe(`Spine ${minor} on the Pixi ${major} stack`, () => paintingContract(creator(major), minor));
  }
}

// A core poses alike whatever paints it.
for (const minor of MINORS) describe(`the Spine ${minor} core`, () => posingContract(creator(8), minor));
