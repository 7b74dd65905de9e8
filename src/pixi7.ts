export * from './core.js';
export type * from './engines/legacy-types.js';
export type {
  LegacyAssetsPort as Pixi7AssetsPort,
  LegacyEngine as Pixi7Engine,
  LegacyNamespace as Pixi7Namespace,
  LegacySpine as Pixi7Spine,
  LegacyTypes as Pixi7Types,
} from './engines/legacy-types.js';
export { createPixi7Engine, type Pixi7EngineOptions, type Pixi7Runtime } from './engines/pixi7.js';
export type { LazyRuntime as Pixi7LazyRuntime } from './engines/bind-each.js';
