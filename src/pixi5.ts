export * from './core.js';
export type * from './engines/legacy-types.js';
export type {
  LegacyAssetsPort as Pixi5AssetsPort,
  LegacyEngine as Pixi5Engine,
  LegacyNamespace as Pixi5Namespace,
  LegacySpine as Pixi5Spine,
  LegacyTypes as Pixi5Types,
} from './engines/legacy-types.js';
export { createPixi5Engine, type Pixi5EngineOptions } from './engines/pixi5.js';
