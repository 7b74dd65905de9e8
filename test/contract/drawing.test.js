import { MAJORS, createEngine } from '../support/engines.js';
import { drawingContract } from './drawing.js';

for (const major of MAJORS) {
  describe(`the Pixi ${major} stack`, () => drawingContract(() => createEngine(major, { minors: [] })));
}
