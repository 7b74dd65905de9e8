import type { Painter, SpineRuntimeInfo } from '../../ports/index.js';
import { lazyRuntime, type RuntimeAdapter } from '../adapter.js';
import type { BindCore } from './adapter.js';

/** One of our own Spine cores, which is downloaded when an export first needs it, and draws on any Pixi. */
export interface BuiltInRuntime extends SpineRuntimeInfo {
  readonly kind: 'built-in';
  load(): Promise<{ bind: BindCore }>;
  /** The text of the Spine runtimes' licence. Being code, it is in every bundle that has a core. */
  licence(): Promise<string>;
}

export function isBuiltIn(runtime: object): runtime is BuiltInRuntime {
  return 'kind' in runtime && runtime.kind === 'built-in';
}

export function bindBuiltIn(
  runtime: BuiltInRuntime,
  painter: () => Painter | Promise<Painter>,
): RuntimeAdapter {
  const info = { minor: runtime.minor, name: runtime.name };
  return lazyRuntime(info, async () => {
    const [{ bind }, loaded] = await Promise.all([runtime.load(), painter()]);
    return bind(info, loaded);
  });
}
