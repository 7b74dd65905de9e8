import { lazy } from '../shared/lazy.js';
import { addStacks } from './engine.js';

addStacks({
  4: lazy('Pixi 4', () => import('./pixi4-stack.js')),
  5: lazy('Pixi 5', () => import('./pixi5-stack.js')),
  6: lazy('Pixi 6', () => import('./pixi6-stack.js')),
  7: lazy('Pixi 7', () => import('./pixi7-stack.js')),
});
