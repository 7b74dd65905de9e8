import { builtInRuntimes } from '../../src/runtimes.ts';
import { createGameEngine } from '../support/games.js';
import { paintingContract, spineContract, twoRuntimesContract } from './spine.js';

/** Between them, each family of runtime on each major that has it, as published. */
const CELLS = [
  [4, '3.7'],
  [5, '3.8'],
  [6, '4.0'],
  [7, '4.1'],
  [7, '4.3'],
  [8, '4.2'],
];
const PAIRS = { 6: ['3.8', '4.1'], 7: ['3.8', '4.2'], 8: ['4.2', '4.3'] };

const creator = (major, minors) => () => createGameEngine(major, { minors, warn: () => {} });

for (const [major, minor] of CELLS) {
  describe(`Spine ${minor} on a game's own Pixi ${major}`, () =>
    spineContract(creator(major, [minor]), minor));
}

for (const [major, minors] of Object.entries(PAIRS)) {
  describe(`Spine ${minors.join(' and ')} on a game's own Pixi ${major}`, () =>
    twoRuntimesContract(creator(Number(major), minors), minors));
}

for (const [major, minor] of Object.entries({ 4: '4.3', 5: '4.2', 6: '3.7', 7: '4.0', 8: '3.8' })) {
  const create = () => createGameEngine(Number(major), { minors: [], runtimes: builtInRuntimes() });
  describe(`the built-in Spine ${minor} on a game's own Pixi ${major}`, () =>
    paintingContract(create, minor));
}
