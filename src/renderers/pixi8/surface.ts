import {
  Ticker,
  VERSION,
  ViewContainer,
  WebGLRenderer,
  type CanvasRenderer,
  type Container,
  type RenderOptions,
} from 'pixi.js';
import type { DisplayNode, SurfacePort } from '../../ports/index.js';
import type { DrawingContext } from '../shared/drawing-context.js';
import { createSurface, type RendererBackend } from '../shared/surface.js';
import { installLateExtensions, type RendererInternals } from './late-extensions.js';

/** What a game's Pixi would give every renderer, to listen to the page or add elements to it. */
const PAGE_EXTENSIONS = ['events', 'accessibility', 'dom'];

/** Pixi 8.20 replaced the positional arguments of `renderTarget.bind`. */
const BINDS_BY_OPTIONS = parseInt(VERSION.slice(2)) >= 20;

/** Gives the class for Canvas 2D, which a browser with WebGL need never download. */
type CanvasSource = () => typeof CanvasRenderer | Promise<typeof CanvasRenderer>;

async function startRenderer(
  { canvas, gl }: DrawingContext,
  canvasClass: CanvasSource,
): Promise<WebGLRenderer | CanvasRenderer> {
  const renderer = gl ? new WebGLRenderer() : new (await canvasClass())();
  const internals = renderer as unknown as RendererInternals;
  const { config } = internals;
  const isWanted = ({ name }: { name: string }) => !PAGE_EXTENSIONS.includes(name);
  internals.config = {
    ...config,
    systems: config.systems.filter(isWanted),
    renderPipes: config.renderPipes.filter(isWanted),
  };
  await renderer.init({
    canvas,
    context: gl as WebGL2RenderingContext | undefined,
    width: 1,
    height: 1,
    backgroundAlpha: 0,
    skipExtensionImports: true,
  });
  internals.config = config;
  return renderer;
}

/** A scene keeps the instructions that its last renderer built for it, which no other can run. */
function forgetRenderer(node: Container): void {
  const group = node.renderGroup as Container['renderGroup'] | null;
  if (group) {
    // Pixi 8.6 has no such method.
    group.instructionSet.destroy?.();
    group.structureDidChange = true;
  }
  if (node instanceof ViewContainer) node.didViewUpdate = true;
  node.children.forEach(forgetRenderer);
}

class Pixi8Backend implements RendererBackend {
  readonly native: WebGLRenderer | CanvasRenderer;
  readonly #scheduler: { _update: () => void };
  readonly #target;
  readonly #options = { clear: false } as Partial<RenderOptions>;
  #extensions = 0;

  constructor(renderer: WebGLRenderer | CanvasRenderer) {
    this.native = renderer;
    this.#target = { target: renderer.view.renderTarget, clear: false };
    // Pixi's clean-up would keep an animation frame running for ever. It runs with our frames instead.
    this.#scheduler = renderer.scheduler as unknown as { _update: () => void };
    Ticker.system.remove(this.#scheduler._update, this.#scheduler);
  }

  countTextures(): number {
    if (!(this.native instanceof WebGLRenderer)) return 0;
    return this.native.texture.managedTextures.filter((source) => source?.uploadMethodId === 'image').length;
  }

  resize(width: number, height: number): void {
    this.native.resize(width, height);
  }

  begin(): void {
    const { systems, renderPipes } = (this.native as unknown as RendererInternals).config;
    if (this.#extensions !== systems.length + renderPipes.length) {
      this.#extensions = systems.length + renderPipes.length;
      installLateExtensions(this.native, PAGE_EXTENSIONS);
    }
    this.#scheduler._update();
    if (BINDS_BY_OPTIONS) this.native.renderTarget.bind(this.#target);
    else this.native.renderTarget.bind(this.#target.target, false);
  }

  draw(root: DisplayNode): void {
    const renderer = this.native;
    const container = root as Container;
    const group = container.renderGroup as Container['renderGroup'] | null;
    if (group?.instructionSet.renderPipes !== renderer.renderPipes) forgetRenderer(container);

    const options = this.#options;
    options.container = container;
    renderer.render(options as RenderOptions);
    options.container = options.transform = undefined;
    // Pixi remembers the blend mode that it set, and the end of the clip is about to reset it.
    if ('canvasContext' in renderer) renderer.canvasContext.setBlendMode('normal');
  }

  destroy(): void {
    this.native.destroy();
  }
}

export function createPixi8Surface(canvasClass: CanvasSource): SurfacePort {
  return createSurface(async (context) => new Pixi8Backend(await startRenderer(context, canvasClass)));
}
