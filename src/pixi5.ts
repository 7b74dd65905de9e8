import { legacyFactory, type LegacyFactory, type Pixi4And5EngineOptions } from './engines/legacy.js';

export * from './core.js';
export type * from './engines/legacy-types.js';
export type {
  LegacyAssetsPort as Pixi5AssetsPort,
  LegacyEngine as Pixi5Engine,
  LegacyNamespace as Pixi5Namespace,
  LegacySpine as Pixi5Spine,
  LegacyTypes as Pixi5Types,
} from './engines/legacy-types.js';
export type Pixi5EngineOptions = Pixi4And5EngineOptions;
export const createPixi5Engine: LegacyFactory<Pixi5EngineOptions> = /* @__PURE__ */ legacyFactory(5);
