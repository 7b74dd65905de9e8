import type { GivenRuntime } from './engines/bind-each.js';
import { legacyFactory, type LegacyEngineOptions, type LegacyFactory } from './engines/legacy.js';

export * from './core.js';
export type * from './engines/legacy-types.js';
export type {
  LegacyAssetsPort as Pixi7AssetsPort,
  LegacyEngine as Pixi7Engine,
  LegacyNamespace as Pixi7Namespace,
  LegacySpine as Pixi7Spine,
  LegacyTypes as Pixi7Types,
} from './engines/legacy-types.js';
export type { LazyRuntime as Pixi7LazyRuntime } from './engines/bind-each.js';
export type Pixi7Runtime = GivenRuntime;
export type Pixi7EngineOptions = Omit<LegacyEngineOptions, 'renderer' | 'loaders'>;
export const createPixi7Engine: LegacyFactory<Pixi7EngineOptions> = /* @__PURE__ */ legacyFactory(7);
