import { createLegacyDisplay } from '../../engines/legacy/display.js';
import { createLegacySurface } from '../../engines/legacy/surface.js';
import { defineStack } from '../define-stack.js';
import { PIXI } from './pixi.js';

export const createEngine = defineStack({
  pixi: 6,
  display: createLegacyDisplay(PIXI, 6),
  surface: createLegacySurface(PIXI, 6),
  runtimes: {},
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
});
