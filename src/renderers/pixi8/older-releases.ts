// What a game's Pixi 8 may lack, back to 8.6. The elements' own Pixi needs none of this.
import {
  AbstractRenderer,
  autoDetectRenderer,
  GlGeometrySystem,
  GlShaderSystem,
  RenderGroup,
  VERSION,
} from 'pixi.js';
import type { CanvasRenderer, Renderer } from 'pixi.js';

/** A static import of the class would fail to link before Pixi 8.16, so it is taken from an instance. */
export async function canvasRendererClass(): Promise<typeof CanvasRenderer> {
  const options = { preference: 'canvas', width: 1, height: 1, skipExtensionImports: true } as const;
  const renderer = await autoDetectRenderer(options).catch(() => undefined);
  const found = renderer?.name === 'canvas' && renderer.constructor;
  renderer?.destroy();
  if (found) return found as typeof CanvasRenderer;
  throw new Error(
    `Pixi ${VERSION} has no Canvas 2D renderer. Use Pixi 8.16 or later, or a browser with WebGL.`,
  );
}

/** Passes the renderer to `onRender` callbacks, which is how our nodes give a renderer their pipes. */
function passRendererToCallbacks(): void {
  const groups = RenderGroup.prototype;
  if (groups.runOnRender.length > 0) return;
  const rendering: Renderer[] = [];
  const renderers = AbstractRenderer.prototype as { render: (this: Renderer, ...args: unknown[]) => void };
  const { render } = renderers;
  renderers.render = function (...args) {
    rendering.push(this);
    try {
      render.apply(this, args);
    } finally {
      rendering.pop();
    }
  };
  groups.runOnRender = function (this: RenderGroup, given: Renderer | undefined) {
    const renderer = given ?? rendering.at(-1);
    const nodes = Reflect.get(this, '_onRenderContainers') as { _onRender?(renderer?: Renderer): void }[];
    for (const node of [...nodes]) node._onRender?.(renderer);
  };
}

/** Adds the members that our painter calls. It changes nothing on a Pixi that has them. */
export function supportOlderPixi(): void {
  passRendererToCallbacks();
  if (Object.hasOwn(GlShaderSystem.prototype, 'resetState')) return;
  GlShaderSystem.prototype.resetState = function (this: GlShaderSystem) {
    Object.assign(this, { _activeProgram: null });
  };
  GlGeometrySystem.prototype.resetState = function (this: GlGeometrySystem) {
    this.unbind();
  };
}
