// A page can set a filter or add a shape at any moment, and the next frame has to draw it.
import 'pixi.js/filters';
import 'pixi.js/graphics';
import 'pixi.js/unsafe-eval';
import { loadChunk } from '../../shared/errors.js';
import { createPixi8Display } from '../../renderers/pixi8/display.js';
import { createPixi8Surface } from '../../renderers/pixi8/surface.js';
import { pixi8Painter } from '../../renderers/pixi8/painter.js';
import type { Stack } from '../stack.js';

export const stack: Stack = {
  pixi: 8,
  display: createPixi8Display(),
  surface: createPixi8Surface(
    async () => (await loadChunk('Canvas 2D on Pixi 8', import('./canvas.js'))).CanvasRenderer,
  ),
  painter: () => pixi8Painter,
  namespace: () => import('./namespace.js'),
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
  filters: () => import('./filters.js'),
  tiles: () => import('./tiles.js'),
};
