import { MAJORS, createEngine } from '../support/engines.js';
import { createGameEngine } from '../support/games.js';
import { drawingContract } from './drawing.js';

describe('the engine with no Pixi', () => drawingContract(() => createEngine('none', { minors: [] })));

for (const major of MAJORS) {
  describe(`the Pixi ${major} stack`, () => drawingContract(() => createEngine(major, { minors: [] })));
  describe(`a game's own Pixi ${major}`, () => drawingContract(() => createGameEngine(major)));
}
