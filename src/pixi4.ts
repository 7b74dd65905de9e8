import { legacyFactory, type LegacyFactory, type Pixi4And5EngineOptions } from './engines/legacy.js';

export * from './core.js';
export type * from './engines/legacy-types.js';
export type {
  LegacyAssetsPort as Pixi4AssetsPort,
  LegacyEngine as Pixi4Engine,
  LegacyNamespace as Pixi4Namespace,
  LegacySpine as Pixi4Spine,
  LegacyTypes as Pixi4Types,
} from './engines/legacy-types.js';
export type * from './engines/spine38-types.js';
export type Pixi4EngineOptions = Pixi4And5EngineOptions;
export const createPixi4Engine: LegacyFactory<Pixi4EngineOptions> = /* @__PURE__ */ legacyFactory(4);
