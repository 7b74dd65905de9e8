export * from './core.js';
export {
  createPixi8Engine,
  type Pixi8Engine,
  type Pixi8EngineOptions,
  type Pixi8Runtime,
  type Pixi8Spine,
  type Pixi8Types,
} from './engines/pixi8.js';
export type { LazyRuntime as LazyEsotericRuntime } from './engines/bind-each.js';
