import { Layout, type SpineLayoutCore, type SpineLayoutOptions } from '../layout/spine-layout-core.js';
import type { EngineTypes } from '../ports/index.js';
import type { Pixi8Types } from './pixi8.js';
import { pixi8Engine } from './default-engine.js';

/** A layout on the installed Pixi 8 and spine-pixi-v8, unless it is given another engine. */
export type SpineLayout<Types extends EngineTypes = Pixi8Types> = SpineLayoutCore<Types>;

export const SpineLayout = class SpineLayout extends Layout {
  constructor(options: Partial<SpineLayoutOptions> = {}) {
    super({ ...options, engine: options.engine ?? pixi8Engine });
  }
} as new <Types extends EngineTypes = Pixi8Types>(
  options?: Partial<SpineLayoutOptions<Types>>,
) => SpineLayout<Types>;
