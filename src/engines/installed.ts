import * as spine from '@esotericsoftware/spine-pixi-v8';
import { SpineLayoutCore, type SpineLayoutOptions as CoreOptions } from '../layout/spine-layout-core.js';
import type { EngineTypes } from '../ports/index.js';
import { esotericRuntime } from '../spine/game-runtimes/esoteric/runtime.js';
import { createPixi8Engine, type Pixi8Engine, type Pixi8EngineOptions, type Pixi8Types } from './pixi8.js';

/** An engine on the game's `pixi.js` 8, with its spine-pixi-v8 beside any `runtimes` of other minors. */
export const createInstalledEngine = (options?: Pixi8EngineOptions): Pixi8Engine =>
  createPixi8Engine(options, esotericRuntime(spine));

/** The engine of a `SpineLayout` that is given none. */
export const pixi8Engine: Pixi8Engine = /* @__PURE__ */ createInstalledEngine();

interface InstalledTypes extends Pixi8Types {
  spine: spine.Spine;
}

export type SpineLayoutOptions<Types extends EngineTypes = Pixi8Types> = Partial<CoreOptions<Types>>;

/** A layout on the installed Pixi 8 and spine-pixi-v8, unless it is given another engine. */
export type SpineLayout<Types extends EngineTypes = Pixi8Types> = SpineLayoutCore<Types>;

export const SpineLayout = class SpineLayout extends SpineLayoutCore {
  constructor(options: SpineLayoutOptions = {}) {
    super({ ...options, engine: options.engine ?? pixi8Engine });
  }
} as new <Types extends EngineTypes = InstalledTypes>(
  options?: SpineLayoutOptions<Types>,
) => SpineLayout<Types>;
