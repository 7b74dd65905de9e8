import { addStacks } from './engine.js';

// Spelled out, so that a second bundler finds each.
addStacks({
  4: () => import('./pixi4/index.js'),
  5: () => import('./pixi5/index.js'),
  6: () => import('./pixi6/index.js'),
  7: () => import('./pixi7/index.js'),
});
