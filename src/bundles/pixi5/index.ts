import { createLegacyDisplay } from '../../renderers/legacy/display.js';
import { createLegacySurface } from '../../renderers/legacy/surface.js';
import { defineStack } from '../define-stack.js';
import { PIXI } from './pixi.js';

export const createEngine = defineStack({
  pixi: 5,
  display: createLegacyDisplay(PIXI, 5),
  surface: createLegacySurface(PIXI, 5),
  runtimes: {
    '3.7': () => import('./spine-3.7.js'),
    '3.8': () => import('./spine-3.8.js'),
  },
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
});
