import { createLegacyDisplay } from '../../renderers/legacy/display.js';
import { createLegacyPainter } from '../../renderers/legacy/painter.js';
import { createLegacySurface } from '../../renderers/legacy/surface.js';
import type { Stack } from '../stack.js';
import { PIXI } from './pixi.js';

export const stack: Stack = {
  pixi: 6,
  display: createLegacyDisplay(PIXI, 6),
  surface: createLegacySurface(PIXI, 6),
  painter: createLegacyPainter(PIXI, 6),
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
};
