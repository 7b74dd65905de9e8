import type { GivenRuntime } from './engines/bind-each.js';
import { legacyFactory, type LegacyEngineOptions, type LegacyFactory } from './engines/legacy.js';

export * from './core.js';
export type * from './engines/legacy-types.js';
export type {
  LegacyAssetsPort as Pixi6AssetsPort,
  LegacyEngine as Pixi6Engine,
  LegacyNamespace as Pixi6Namespace,
  LegacySpine as Pixi6Spine,
  LegacyTypes as Pixi6Types,
} from './engines/legacy-types.js';
export type { LazyRuntime as Pixi6LazyRuntime } from './engines/bind-each.js';
export type Pixi6Runtime = Exclude<GivenRuntime, { readsBinary: boolean }>;
export type Pixi6EngineOptions = LegacyEngineOptions<Pixi6Runtime>;
export const createPixi6Engine: LegacyFactory<Pixi6EngineOptions> = /* @__PURE__ */ legacyFactory(6);
