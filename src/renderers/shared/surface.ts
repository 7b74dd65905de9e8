import type { DisplayNode, RenderView, Renderer, SurfacePort } from '../../ports/index.js';
import { createDrawingContext, releaseContext, type DrawingContext } from './drawing-context.js';

/** One engine's renderer, built on a context that we made. */
export interface RendererBackend {
  readonly native?: unknown;
  countTextures(): number;
  resize(width: number, height: number): void;
  /** Makes the canvas the target, and takes in what has been registered with Pixi since the last frame. */
  begin?(): void;
  /** Draws over what is there. */
  draw(root: DisplayNode): void;
  destroy?(): void;
}

function rendererOf(context: DrawingContext, backend: RendererBackend): Renderer {
  const { kind, canvas, maxTextureSize } = context;
  let isDestroyed = false;

  function draw(view: RenderView): void {
    const { position } = view.root;
    const { x, y } = position;
    position.set(x + view.x, y + view.y);
    context.clip(view);
    try {
      backend.draw(view.root);
    } finally {
      context.unclip();
      position.set(x, y);
    }
  }

  return {
    ...{ kind, canvas, maxTextureSize, native: backend.native },
    get drawCalls() {
      return context.drawCalls;
    },
    get textures() {
      return isDestroyed ? 0 : backend.countTextures();
    },
    resize(width, height) {
      if (isDestroyed || (width === canvas.width && height === canvas.height)) return;
      backend.resize(Math.max(1, width), Math.max(1, height));
    },
    render(views) {
      context.drawCalls = 0;
      if (isDestroyed || context.gl?.isContextLost()) return;
      backend.begin?.();
      context.clear();
      views.forEach(draw);
    },
    destroy() {
      if (!isDestroyed) backend.destroy?.();
      isDestroyed = true;
      releaseContext(context);
    },
  };
}

export function createSurface(
  createBackend: (context: DrawingContext) => RendererBackend | Promise<RendererBackend>,
): SurfacePort {
  return {
    async createRenderer({ forceCanvas } = {}) {
      const context = createDrawingContext(forceCanvas);
      try {
        return rendererOf(context, await createBackend(context));
      } catch (error) {
        releaseContext(context);
        throw error;
      }
    },
  };
}
