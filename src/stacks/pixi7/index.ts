import { createLegacyDisplay } from '../../engines/legacy/display.js';
import { createLegacySurface } from '../../engines/legacy/surface.js';
import { defineStack } from '../define-stack.js';
import { PIXI } from './pixi.js';

export const createEngine = defineStack({
  pixi: 7,
  display: createLegacyDisplay(PIXI, 7),
  surface: createLegacySurface(PIXI, 7),
  runtimes: {},
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
});
