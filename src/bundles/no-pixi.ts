import { sceneDisplay } from '../renderers/no-pixi/display.js';
import { sceneSurface } from '../renderers/no-pixi/surface.js';
import type { Stack } from './stack.js';

export const stack: Stack = {
  pixi: undefined,
  display: sceneDisplay,
  surface: sceneSurface,
  painter: async () => (await import('../renderers/no-pixi/painter.js')).scenePainter,
};
