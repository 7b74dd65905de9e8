import type { SurfacePort } from '../../ports/index.js';
import { mipmapAnySize } from '../pixi4/textures.js';
import type { DrawingContext } from '../shared/drawing-context.js';
import { createSurface, type RendererBackend } from '../shared/surface.js';
import type { LegacyMajor, LegacyPixi, LegacyRenderer, LegacyRendererClass } from './namespace.js';

/** The plugins and systems that listen to the page, add elements to it or start a ticker. */
const PAGE_EXTENSIONS = new Set(['interaction', 'events', 'accessibility']);

function constructWithoutPageExtensions(Renderer: LegacyRendererClass, options: object): LegacyRenderer {
  const registries = (['__plugins', '__systems'] as const).filter((key) => Renderer[key]);
  const originals = Object.fromEntries(registries.map((key) => [key, Renderer[key]]));
  for (const key of registries) {
    const wanted = Object.entries(Renderer[key] ?? {}).filter(([name]) => !PAGE_EXTENSIONS.has(name));
    Renderer[key] = Object.fromEntries(wanted);
  }
  try {
    return new Renderer(options);
  } finally {
    Object.assign(Renderer, originals);
  }
}

/** A renderer builds its plugins as it starts, and a lazy runtime registers its own later. */
function installLatePlugins(renderer: LegacyRenderer, { __plugins: plugins }: LegacyRendererClass): void {
  for (const name in plugins) {
    const Plugin = plugins[name];
    if (!Plugin || name in renderer.plugins || PAGE_EXTENSIONS.has(name)) continue;
    const plugin = new Plugin(renderer);
    renderer.plugins[name] = plugin;
    plugin.contextChange?.(renderer.gl);
  }
}

function createBackend(
  PIXI: LegacyPixi,
  major: LegacyMajor,
  { canvas, gl }: DrawingContext,
): RendererBackend {
  const Renderer = gl ? PIXI[major === 4 ? 'WebGLRenderer' : 'Renderer'] : PIXI.CanvasRenderer;
  if (!Renderer) {
    throw new Error(
      `This Pixi ${major} cannot draw with Canvas 2D. Load pixi.js-legacy in place of pixi.js.`,
    );
  }
  if (major < 7) PIXI.utils.skipHello();
  const renderer = constructWithoutPageExtensions(Renderer, {
    view: canvas,
    context: gl,
    width: 1,
    height: 1,
    resolution: 1,
    clearBeforeRender: false,
    ...(major < 6 ? { transparent: true } : { backgroundAlpha: 0 }),
  });
  // The scissor clips each view to its area, so masks have to use the stencil.
  const masks = major === 4 ? renderer.maskManager : renderer.mask;
  if (gl && masks) masks.enableScissor = false;
  if (major === 4) mipmapAnySize(PIXI, renderer);

  return {
    native: renderer,
    countTextures: () =>
      (renderer.textureManager?._managedTextures ?? renderer.texture?.managedTextures)?.length ?? 0,
    resize: (width, height) => renderer.resize(width, height),
    begin: () => installLatePlugins(renderer, Renderer),
    draw: (root) => renderer.render(root),
    destroy: () => renderer.destroy(),
  };
}

export function createLegacySurface(PIXI: LegacyPixi, major: LegacyMajor): SurfacePort {
  return createSurface((context) => createBackend(PIXI, major, context));
}
