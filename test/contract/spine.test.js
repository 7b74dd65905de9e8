import { MAJORS, MINORS_OF, createEngine } from '../support/engines.js';
import { spineContract, twoRuntimesContract } from './spine.js';

const PAIRS = {
  4: ['3.7', '3.8'],
  5: ['3.8', '3.7'],
  6: ['4.0', '4.1'],
  7: ['3.8', '4.3'],
  8: ['4.2', '4.3'],
};

for (const major of MAJORS) {
  const create = () => createEngine(major, { minors: [], quietPrePasses: true, warn: () => {} });
  // First, while the second runtime has still to be loaded.
  describe(`Spine ${PAIRS[major].join(' and ')} on the Pixi ${major} stack`, () =>
    twoRuntimesContract(create, PAIRS[major]));

  for (const minor of MINORS_OF[major]) {
    describe(`Spine ${minor} on the Pixi ${major} stack`, () => spineContract(create, minor));
  }
}
