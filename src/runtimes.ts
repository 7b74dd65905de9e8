export { lazyRuntime, type RuntimePort, type RuntimeAdapter } from './spine/adapter.js';
export type {
  RuntimeAdapter as SpineRuntimeAdapter,
  RuntimeAdapter as LazySpineRuntimeAdapter,
} from './spine/adapter.js';
export {
  esotericAdapter,
  pixiSpineAdapters,
  runtimeAdapters,
  type RuntimeTarget,
} from './engines/adapters.js';
export type { LazyRuntime } from './engines/bind-each.js';
export type { BuiltInRuntime } from './spine/cores/bind-built-in.js';
export { builtInRuntimes } from './spine/cores/built-in-runtimes.js';
export { createCompositeSpinePort, type CompositeOptions } from './spine/composite.js';
export { discoverGlobalRuntimes, minorOfRuntime, type SpineRuntime } from './spine/game-runtimes/discover.js';
export {
  esotericRuntime,
  type EsotericModule,
  type EsotericRuntime,
} from './spine/game-runtimes/esoteric/runtime.js';
export {
  pixiSpineLegacy,
  pixiSpineModular,
  type PixiSpineOptions,
  type PixiSpineRuntime,
} from './spine/game-runtimes/pixi-spine/runtime.js';
export type { SpineRuntimeInfo } from './ports/spine.js';
