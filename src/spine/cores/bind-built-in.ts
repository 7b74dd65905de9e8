import type { Painter, SpineRuntimeInfo } from '../../ports/index.js';
import { lazyRuntime, type RuntimeAdapter } from '../adapter.js';
import type { BindCore } from './adapter.js';

/** A core's classes, and the function that binds them to a painter. */
export interface CoreModule {
  readonly bind: BindCore;
}

/** The reader of each format, and the solvers of path and physics constraints. */
export type CorePart = 'json' | 'skel' | 'solvers';

/** One of our own Spine cores, which is downloaded when an export first needs it, and draws on any Pixi. */
export interface BuiltInRuntime extends SpineRuntimeInfo {
  readonly kind: 'built-in';
  /** Loads the core with some of its optional parts, by default all. */
  load(parts?: readonly CorePart[]): Promise<CoreModule>;
  /** The text of the Spine runtimes' licence. Being code, it is in every bundle that has a core. */
  licence(): Promise<string>;
}

export function isBuiltIn(runtime: object): runtime is BuiltInRuntime {
  return 'kind' in runtime && runtime.kind === 'built-in';
}

export function bindBuiltIn(
  runtime: BuiltInRuntime,
  painter: () => Painter | Promise<Painter>,
  parts?: readonly CorePart[],
): RuntimeAdapter {
  const info = { minor: runtime.minor, name: runtime.name };
  return lazyRuntime(info, async () => {
    const [core, loaded] = await Promise.all([runtime.load(parts), painter()]);
    return core.bind(core, info, loaded);
  });
}
