import { RUNTIME_MATRIX } from '../versions/runtime-matrix.js';
import type { DisplayNode, Painter, PixiMajor } from '../ports/index.js';
import { isAdapter, lazyRuntime, type RuntimeAdapter } from '../spine/adapter.js';
import { bindBuiltIn, isBuiltIn, type BuiltInRuntime } from '../spine/cores/bind-built-in.js';
import { esotericRuntime, isEsotericModule } from '../spine/game-runtimes/esoteric/runtime.js';
import type { SpineRuntime } from '../spine/game-runtimes/discover.js';
import { withBaking } from './lazy-baking.js';

/** A runtime that is loaded when an export first needs it. */
export interface LazyRuntime {
  readonly minor: string;
  /** Gives a runtime, the list that `pixiSpineModular` returns, or a spine-pixi module as it is. */
  load(): Promise<object> | object;
}

export function wrongPixi({ name, minor }: SpineRuntime, pixi: number): Error {
  return new Error(`The Spine ${minor} runtime (${name}) was built for another Pixi than this Pixi ${pixi}.`);
}

function runtimeIn(loaded: unknown, minor: string): SpineRuntime {
  if (isEsotericModule(loaded)) return esotericRuntime(loaded);
  const runtimes = [loaded].flat() as (Partial<SpineRuntime> | undefined)[];
  const runtime = runtimes.find((candidate) => candidate?.minor === minor) ?? runtimes[0];
  if (runtime?.kind) return runtime as SpineRuntime;
  throw new Error('its `load` gave neither a spine-pixi module nor a runtime from spine-stage/runtimes');
}

/** Anything that an engine takes as one of its `runtimes`. */
export type GivenRuntime = SpineRuntime | LazyRuntime | BuiltInRuntime | RuntimeAdapter;

export const minorOfGiven = (runtime: GivenRuntime) => (isAdapter(runtime) ? runtime.info : runtime).minor;

/** Binds each runtime now, or when it loads. A game's own runtime replaces the built-in one of its minor. */
export function bindEach<Node extends DisplayNode>(
  runtimes: readonly GivenRuntime[],
  { pixi, painter }: { pixi: PixiMajor; painter: Painter | undefined },
  bind: (runtime: SpineRuntime) => RuntimeAdapter<Node>,
): RuntimeAdapter<Node>[] {
  const ownMinors = runtimes.filter((runtime) => !isBuiltIn(runtime)).map(minorOfGiven);
  const wanted = runtimes.filter((runtime) => !isBuiltIn(runtime) || !ownMinors.includes(runtime.minor));
  return wanted.map((runtime) => {
    if (isBuiltIn(runtime)) {
      if (painter) return bindBuiltIn(runtime, () => withBaking(painter)) as RuntimeAdapter<Node>;
      throw new Error('A built-in runtime needs a painter. Pass it to an engine as it is, in `runtimes`.');
    }
    if (isAdapter(runtime)) return runtime as RuntimeAdapter<Node>;
    if ('kind' in runtime) return bind(runtime);
    if (typeof runtime.load !== 'function' || typeof runtime.minor !== 'string') {
      const wrappers = 'esotericRuntime, pixiSpineModular or pixiSpineLegacy';
      throw new Error(`A Spine runtime comes from ${wrappers}, or is a lazy { minor, load }.`);
    }
    const { minor } = runtime;
    const name = RUNTIME_MATRIX[pixi][minor]?.name ?? 'a lazy runtime';
    return lazyRuntime({ minor, name }, async () => bind(runtimeIn(await runtime.load(), minor)));
  });
}
