import { createLegacyDisplay } from '../../renderers/legacy/display.js';
import { createLegacySurface } from '../../renderers/legacy/surface.js';
import { defineStack } from '../define-stack.js';
import { PIXI } from './pixi.js';

export const createEngine = defineStack({
  pixi: 7,
  display: createLegacyDisplay(PIXI, 7),
  surface: createLegacySurface(PIXI, 7),
  runtimes: {
    '3.7': () => import('./spine-3.7.js'),
    '3.8': () => import('./spine-3.8.js'),
    '4.1': () => import('./spine-4.1.js'),
    '4.2': () => import('./spine-4.2.js'),
    '4.3': () => import('./spine-4.3.js'),
  },
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
});
