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
export { createPixi4Engine, type Pixi4EngineOptions } from './engines/pixi4.js';
