import { createLegacyDisplay } from '../../renderers/legacy/display.js';
import { createLegacySurface } from '../../renderers/legacy/surface.js';
import { defineStack } from '../define-stack.js';
import { PIXI } from './pixi.js';

export const createEngine = defineStack({
  pixi: 6,
  display: createLegacyDisplay(PIXI, 6),
  surface: createLegacySurface(PIXI, 6),
  runtimes: {
    '3.7': () => import('./spine-3.7.js'),
    '3.8': () => import('./spine-3.8.js'),
    '4.0': () => import('./spine-4.0.js'),
    '4.1': () => import('./spine-4.1.js'),
  },
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
});
