import { createLegacyDisplay } from '../../renderers/legacy/display.js';
import { createLegacyPainter } from '../../renderers/legacy/painter.js';
import { createLegacySurface } from '../../renderers/legacy/surface.js';
import type { Stack } from '../stack.js';
import { PIXI } from './pixi.js';

const painter = createLegacyPainter(PIXI, 4);

export const stack: Stack = {
  pixi: 4,
  display: createLegacyDisplay(PIXI, 4),
  surface: createLegacySurface(PIXI, 4),
  painter: () => painter,
  namespace: () => Promise.resolve(PIXI),
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
  filters: () => import('./filters.js'),
  tiles: () => import('./tiles.js'),
};
