import * as spine from '@esotericsoftware/spine-pixi-v8';
import { SpineLayoutCore, type SpineLayoutOptions as CoreOptions } from '../layout/spine-layout-core.js';
import type { EngineTypes } from '../ports/index.js';
import { esotericRuntime } from '../spine/game-runtimes/esoteric/runtime.js';
import { builtInRuntimes } from '../spine/cores/built-in-runtimes.js';
import { minorOfGiven } from './bind-each.js';
import { preferInstalled } from './fallback.js';
import {
  buildPixi8Engine,
  createPixi8Engine,
  type Pixi8Engine,
  type Pixi8EngineOptions,
  type Pixi8Types,
} from './pixi8.js';

/**
 * An engine on the game's `pixi.js` 8 and spine-pixi-v8. Exports of other minors go to the given `runtimes`. Without
 * those, an export that spine-pixi-v8 would misread goes to one of our own cores.
 */
export function createInstalledEngine(options: Pixi8EngineOptions = {}): Pixi8Engine {
  const { runtimes, pin } = options;
  const installed = esotericRuntime(spine);
  if (runtimes?.map(minorOfGiven).includes(installed.minor)) return createPixi8Engine(options);
  if (runtimes) return createPixi8Engine({ ...options, runtimes: [...runtimes, installed] });
  return buildPixi8Engine(
    { ...options, runtimes: [installed, ...builtInRuntimes()] },
    (port, [adapter], assets) => (adapter ? preferInstalled(port, adapter, assets, pin) : port),
  );
}

/** The engine of a `SpineLayout` that is given none. */
export const pixi8Engine: Pixi8Engine = /* @__PURE__ */ createInstalledEngine();

interface InstalledTypes extends Pixi8Types {
  spine: spine.Spine;
}

export type SpineLayoutOptions<Types extends EngineTypes = Pixi8Types> = Partial<CoreOptions<Types>>;

/** A layout on the installed Pixi 8 and spine-pixi-v8, unless it is given another engine. */
export type SpineLayout<Types extends EngineTypes = InstalledTypes> = SpineLayoutCore<Types>;

export const SpineLayout = class SpineLayout extends SpineLayoutCore {
  constructor(options: SpineLayoutOptions = {}) {
    super({ ...options, engine: options.engine ?? pixi8Engine });
  }
} as unknown as new <Types extends EngineTypes = InstalledTypes>(
  options?: SpineLayoutOptions<Types>,
) => SpineLayout<Types extends Pixi8Types ? InstalledTypes : Types>;
