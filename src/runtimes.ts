export {
  lazyRuntime,
  type AnyRuntimeAdapter,
  type LazySpineRuntimeAdapter,
  type RuntimePort,
  type SpineRuntimeAdapter,
} from './runtimes/adapter.js';
export {
  esotericAdapter,
  pixiSpineAdapters,
  runtimeAdapters,
  type RuntimeHost,
} from './runtimes/adapters.js';
export type { LazyRuntime, SpineRuntime } from './runtimes/bind-each.js';
export { createCompositeSpinePort, type CompositeOptions } from './runtimes/composite.js';
export { discoverGlobalRuntimes, minorOfRuntime } from './runtimes/discover.js';
export { esotericRuntime, type EsotericModule, type EsotericRuntime } from './runtimes/esoteric/runtime.js';
export {
  pixiSpineLegacy,
  pixiSpineModular,
  type PixiSpineOptions,
  type PixiSpineRuntime,
} from './runtimes/pixi-spine/runtime.js';
export type { SpineRuntimeInfo } from './engine/spine.js';
