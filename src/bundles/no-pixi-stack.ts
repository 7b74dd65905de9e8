import { sceneDisplay } from '../renderers/no-pixi/display.js';
import { sceneSurface } from '../renderers/no-pixi/surface.js';
import { lazy } from '../shared/lazy.js';
import type { Stack } from './stack.js';

const painter = lazy('drawing skeletons', () => import('../renderers/no-pixi/painter.js'));

export const stack: Stack = {
  pixi: undefined,
  display: sceneDisplay,
  surface: sceneSurface,
  painter: async () => (await painter.load()).scenePainter,
};
