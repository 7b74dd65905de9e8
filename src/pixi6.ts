export * from './core.js';
export type * from './engines/legacy-types.js';
export type {
  LegacyAssetsPort as Pixi6AssetsPort,
  LegacyEngine as Pixi6Engine,
  LegacyNamespace as Pixi6Namespace,
  LegacySpine as Pixi6Spine,
  LegacyTypes as Pixi6Types,
} from './engines/legacy-types.js';
export { createPixi6Engine, type Pixi6EngineOptions, type Pixi6Runtime } from './engines/pixi6.js';
export type { LazyRuntime as Pixi6LazyRuntime } from './engines/bind-each.js';
