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

class ViewRenderer implements Renderer {
  readonly kind;
  readonly canvas;
  readonly native;
  readonly maxTextureSize;
  readonly #context: DrawingContext;
  #backend: RendererBackend | undefined;

  constructor(context: DrawingContext, backend: RendererBackend) {
    this.kind = context.kind;
    this.canvas = context.canvas;
    this.native = backend.native;
    this.maxTextureSize = context.maxTextureSize;
    this.#context = context;
    this.#backend = backend;
  }

  get drawCalls(): number {
    return this.#context.drawCalls;
  }

  get textures(): number {
    return this.#backend?.countTextures() ?? 0;
  }

  resize(width: number, height: number): void {
    if (width === this.canvas.width && height === this.canvas.height) return;
    this.#backend?.resize(Math.max(1, width), Math.max(1, height));
  }

  render(views: readonly RenderView[]): void {
    const backend = this.#backend;
    this.#context.drawCalls = 0;
    if (!backend || this.#context.gl?.isContextLost()) return;
    backend.begin?.();
    this.#context.clear();
    for (const view of views) this.#draw(backend, view);
  }

  #draw(backend: RendererBackend, view: RenderView): void {
    const { position } = view.root;
    const { x, y } = position;
    position.set(x + view.x, y + view.y);
    this.#context.clip(view);
    try {
      backend.draw(view.root);
    } finally {
      this.#context.unclip();
      position.set(x, y);
    }
  }

  destroy(): void {
    this.#backend?.destroy?.();
    this.#backend = undefined;
    releaseContext(this.#context);
  }
}

export function createSurface(
  createBackend: (context: DrawingContext) => RendererBackend | Promise<RendererBackend>,
): SurfacePort {
  return {
    async createRenderer({ forceCanvas } = {}) {
      const context = createDrawingContext(forceCanvas);
      try {
        return new ViewRenderer(context, await createBackend(context));
      } catch (error) {
        releaseContext(context);
        throw error;
      }
    },
  };
}
