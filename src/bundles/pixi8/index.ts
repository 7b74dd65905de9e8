import 'pixi.js/unsafe-eval';
import { loadChunk } from '../../shared/errors.js';
import { createPixi8Display } from '../../renderers/pixi8/display.js';
import { createPixi8Surface } from '../../renderers/pixi8/surface.js';
import { defineStack } from '../define-stack.js';

export const createEngine = defineStack({
  pixi: 8,
  display: createPixi8Display(),
  surface: createPixi8Surface(
    async () => (await loadChunk('Canvas 2D on Pixi 8', import('./canvas.js'))).CanvasRenderer,
  ),
  runtimes: {
    '4.2': () => import('./spine-4.2.js'),
    '4.3': () => import('./spine-4.3.js'),
  },
  baking: () => import('./baked-drawing.js'),
  text: () => import('./text.js'),
  particles: () => import('./particles.js'),
});
