import { createLegacyDisplay } from '../../renderers/legacy/display.js';
import { createLegacyPainter } from '../../renderers/legacy/painter.js';
import { createLegacySurface } from '../../renderers/legacy/surface.js';
import type { Stack } from '../stack.js';
import { PIXI } from './pixi.js';

const painter = createLegacyPainter(PIXI, 7);

export const stack: Stack = {
  pixi: 7,
  display: createLegacyDisplay(PIXI, 7),
  surface: createLegacySurface(PIXI, 7),
  painter: () => painter,
  namespace: () => Promise.resolve(PIXI),
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
  filters: () => import('./filters.js'),
  tiles: () => import('./tiles.js'),
};
