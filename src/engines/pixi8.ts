import { Cache, CanvasRenderer, extensions, type Container, type Texture } from 'pixi.js';
import type { Engine, EngineOptions, SpinePort } from '../ports/index.js';
import type { AnyRuntimeAdapter } from '../spine/adapter.js';
import type { LazyRuntime } from '../spine/bind-each.js';
import { createCompositeSpinePort, type CompositeOptions } from '../spine/composite.js';
import { pixi8Adapters } from '../spine/game-runtimes/esoteric/pixi8-game.js';
import type { EsotericRuntime } from '../spine/game-runtimes/esoteric/runtime.js';
import { createAssets } from '../renderers/shared/assets.js';
import { createPixi8Display } from '../renderers/pixi8/display.js';
import { createPixi8Particles } from '../renderers/pixi8/particles.js';
import { createPointer } from '../renderers/shared/pointer.js';
import { createPixi8Surface } from '../renderers/pixi8/surface.js';
import { createPixi8Text } from '../renderers/pixi8/text.js';

/** The `Spine` of spine-pixi-v8, of whichever minor read its export. */
export interface Pixi8Spine extends Container {
  readonly skeleton: object;
  readonly state: object;
}

export interface Pixi8Types {
  container: Container;
  spine: Pixi8Spine;
  texture: Texture;
}

export type Pixi8Engine = Engine<Pixi8Types>;
export type Pixi8Runtime = EsotericRuntime | LazyRuntime | AnyRuntimeAdapter;

export interface Pixi8EngineOptions extends EngineOptions {
  /** spine-pixi-v8 runtimes, one per Spine minor. */
  runtimes: readonly Pixi8Runtime[];
}

export function assemblePixi8Engine(
  { runtimes, pin, warn }: Pixi8EngineOptions,
  report?: CompositeOptions['report'],
): Pixi8Engine {
  const assets = createAssets([], [(alias) => (Cache.has(alias) ? Cache.get<unknown>(alias) : undefined)]);
  const adapters = pixi8Adapters(runtimes, { PIXI: { extensions }, warn });
  return {
    pixi: 8,
    assets,
    spine: createCompositeSpinePort(adapters, { assets, pin, warn, report }) as SpinePort<Pixi8Spine>,
    display: { ...createPixi8Display(), pointer: createPointer(8) },
    text: createPixi8Text(),
    particles: createPixi8Particles(),
    surface: createPixi8Surface(() => CanvasRenderer),
  };
}

/** An engine on the game's `pixi.js` 8, with only the runtimes given. Throws when there is none. */
export function createPixi8Engine(options: Pixi8EngineOptions): Pixi8Engine {
  if (!(options as Partial<Pixi8EngineOptions> | undefined)?.runtimes?.length) {
    const remedy = "Pass `runtimes`, or import it from 'spine-stage', which brings spine-pixi-v8.";
    throw new Error(`createPixi8Engine of spine-stage/pixi8 has no Spine runtime. ${remedy}`);
  }
  return assemblePixi8Engine(options);
}
