import type { SurfacePort } from '../../ports/index.js';
import { lazy } from '../../shared/lazy.js';
import { createSurface } from '../shared/surface.js';
import { GlPen } from './gl-pen.js';
import type { Pen } from './pen.js';
import { IDENTITY, type SceneNode } from './scene-node.js';

const canvasPen = lazy('Canvas 2D', () => import('./canvas-pen.js'));

export const sceneSurface: SurfacePort = createSurface(async ({ canvas, gl }) => {
  const pen: Pen = gl ? new GlPen(gl) : new (await canvasPen.load()).CanvasPen(canvas);
  return {
    countTextures: () => pen.textureCount,
    resize: (width, height) => void Object.assign(canvas, { width, height }),
    draw(root: SceneNode) {
      root.render(pen, IDENTITY, 1);
      pen.flush();
    },
  };
});
