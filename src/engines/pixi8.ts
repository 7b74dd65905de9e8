import { Cache, extensions, type Container, type Text, type Texture } from 'pixi.js';
import type { AssetsPort, EngineOptions, SpinePort } from '../ports/index.js';
import { bindEach, wrongPixi, type GivenRuntime } from './bind-each.js';
import { createGameEngine, type GameEngine } from './game-engine.js';
import { lazy } from '../shared/lazy.js';
import { createCompositeSpinePort } from '../spine/composite.js';
import { bindToPixi8 } from '../spine/game-runtimes/esoteric/pixi8.js';
import type { RuntimeAdapter } from '../spine/adapter.js';
import { canvasRendererClass, supportOlderPixi } from '../renderers/pixi8/older-releases.js';
import { GpuPainter } from '../renderers/pixi8/gpu-painter.js';
import { paintOnPixi8Canvas } from '../renderers/pixi8/canvas-painter.js';
import { pixi8Painter, useCanvasPainter, useGpuPainter } from '../renderers/pixi8/painter.js';
import type { PixiSpineRuntime } from '../spine/game-runtimes/pixi-spine/runtime.js';
import { createAssets } from '../renderers/shared/assets.js';
import { createPixi8Display } from '../renderers/pixi8/display.js';
import { createPixi8Particles } from '../renderers/pixi8/particles.js';
import { createPointer } from '../renderers/shared/pointer.js';
import { createPixi8Surface } from '../renderers/pixi8/surface.js';
import { createPixi8Text } from '../renderers/pixi8/text.js';

const filters = lazy('filters on Pixi 8', () => import('../renderers/pixi8/filters.js'));
const tiles = lazy('tiles on Pixi 8', () => import('../renderers/pixi8/tiles.js'));

/** The `Spine` of spine-pixi-v8, or the container of a built-in runtime. */
export interface Pixi8Spine extends Container {
  readonly skeleton: object;
  readonly state: object;
}

export interface Pixi8Types {
  container: Container;
  spine: Pixi8Spine;
  texture: Texture;
  text: Text;
}

export type Pixi8Engine = GameEngine<Pixi8Types>;
export type Pixi8Runtime = Exclude<GivenRuntime, PixiSpineRuntime>;

export interface Pixi8EngineOptions extends EngineOptions {
  /** One per Spine minor: of spine-pixi-v8, or built in. */
  runtimes?: readonly Pixi8Runtime[];
}

/** An engine on the game's `pixi.js` 8.6 or later. Throws when it has no runtime. */
export function createPixi8Engine(options?: Pixi8EngineOptions): Pixi8Engine {
  return buildPixi8Engine(options ?? {});
}

/** `wrap` changes the spine port, which it gets with the adapters behind it. */
export function buildPixi8Engine(
  { runtimes = [], pin, warn }: Pixi8EngineOptions,
  wrap?: (port: SpinePort, adapters: RuntimeAdapter[], assets: AssetsPort) => SpinePort,
): Pixi8Engine {
  if (!runtimes.length) {
    const remedy =
      "Pass `runtimes`, such as `builtInRuntimes()`, or import it from 'spine-stage', which brings spine-pixi-v8.";
    throw new Error(`createPixi8Engine of spine-stage/pixi8 has no Spine runtime. ${remedy}`);
  }
  supportOlderPixi();
  const assets = createAssets([], [(alias) => (Cache.has(alias) ? Cache.get<unknown>(alias) : undefined)]);
  // A game may start a Canvas 2D or WebGPU renderer at any time, so those painters are not lazy.
  useCanvasPainter(paintOnPixi8Canvas);
  useGpuPainter(GpuPainter);
  const adapters = bindEach(runtimes, { pixi: 8, painter: pixi8Painter }, (runtime) => {
    if (runtime.kind !== 'esoteric' || runtime.pixi !== 8) throw wrongPixi(runtime, 8);
    return bindToPixi8(runtime, { extensions }, paintOnPixi8Canvas);
  });
  const spine = createCompositeSpinePort(adapters, { assets, pin, warn });
  const ports = {
    pixi: 8 as const,
    assets,
    spine: (wrap?.(spine, adapters, assets) ?? spine) as SpinePort<Pixi8Spine>,
    display: { ...createPixi8Display(), pointer: createPointer(8) },
    text: createPixi8Text(),
    particles: createPixi8Particles(),
    surface: createPixi8Surface(canvasRendererClass),
    masks: pixi8Painter,
  };
  return createGameEngine<Pixi8Types>(ports, {
    filters: async () => (await filters.load()).filters,
    tiles: async () => (await tiles.load()).tiles,
  });
}
