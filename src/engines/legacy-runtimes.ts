import { RUNTIME_MATRIX, runtimesOf } from '../versions/runtime-matrix.js';
import { isAdapter } from '../spine/adapter.js';
import type { GivenRuntime } from './bind-each.js';
import { isBuiltIn } from '../spine/cores/bind-built-in.js';
import { discoverGlobalRuntimes, type SpineRuntime } from '../spine/game-runtimes/discover.js';
import { isLegacyNamespace, pixiSpineLegacy } from '../spine/game-runtimes/pixi-spine/runtime.js';
import type { Warn } from '../shared/warn.js';
import type { LegacyPixi } from '../renderers/legacy/namespace.js';

const RUNTIME_40_LEFT_OUT =
  '@pixi-spine/runtime-4.0 is left out: on Pixi 7 it turns chain path constraints wrongly. ' +
  '@pixi-spine/runtime-4.1 reads 4.0 JSON in its place.';

/** A lazy runtime has no package until it loads. */
function identify(runtime: GivenRuntime): { minor: string; name?: string } {
  if (!isAdapter(runtime)) return runtime;
  return runtime.port ? runtime.info : { minor: runtime.info.minor };
}

function isListed(runtime: GivenRuntime, major: 6 | 7): boolean {
  const { minor, name } = identify(runtime);
  const listed = RUNTIME_MATRIX[major][minor];
  return listed !== undefined && (name ?? listed.name) === listed.name;
}

function isRuntime40(runtime: GivenRuntime): boolean {
  const { minor, name = '@pixi-spine/' } = identify(runtime);
  return minor === '4.0' && name.startsWith('@pixi-spine/');
}

/** The runtimes that the page's scripts loaded over this Pixi: the first of each minor that it lists. */
function discoverRuntimes(PIXI: LegacyPixi, major: 6 | 7, warn: Warn): SpineRuntime[] {
  const byMinor = new Map<string, SpineRuntime>();
  const seen = new Set<unknown>();
  for (const runtime of [...discoverGlobalRuntimes({ PIXI }), ...discoverGlobalRuntimes()]) {
    const { Spine } = runtime.module;
    if (seen.has(Spine) || !isListed(runtime, major) || !(Spine.prototype instanceof PIXI.Container))
      continue;
    seen.add(Spine);
    if (!byMinor.has(runtime.minor)) byMinor.set(runtime.minor, runtime);
    else warn(`The page loaded the Spine ${runtime.minor} runtime twice. The engine uses the first.`);
  }
  return [...byMinor.values()];
}

/** Throws unless there are runtimes, and the matrix lists each for this major. */
export function runtimesOfPixi6And7(
  PIXI: LegacyPixi,
  major: 6 | 7,
  given: readonly GivenRuntime[] | undefined,
  warn: Warn,
): GivenRuntime[] {
  const factory = `createPixi${major}Engine`;
  const all = given ?? discoverRuntimes(PIXI, major, warn);
  if (major === 6 && all.some(isAdapter))
    throw new Error(`${factory} binds its runtimes itself. Pass the runtime, not an adapter of it.`);
  const runtimes = all.filter((runtime) => major === 6 || !isRuntime40(runtime));
  if (runtimes.length < all.length) warn(RUNTIME_40_LEFT_OUT);
  const listed = runtimesOf(major).map(({ minor, name }) => `${minor} (${name})`);
  const takes = `It takes ${listed.join(', ')}.`;
  const remedy = 'Load its script after Pixi, or pass it or `builtInRuntimes()` in `runtimes`.';
  if (!runtimes.length) throw new Error(`${factory} has no Spine runtime. ${takes} ${remedy}`);
  for (const runtime of runtimes) {
    const { minor, name = 'lazy' } = identify(runtime);
    // A value that is no runtime at all gets its own message when it is bound.
    if (typeof minor !== 'string' || isBuiltIn(runtime) || isListed(runtime, major)) continue;
    throw new Error(`${factory} cannot use a Spine ${minor} runtime (${name}). ${takes}`);
  }
  return runtimes;
}

/** The built-in runtimes, and one pixi-spine: the given one, or without built-in ones `PIXI.spine`. */
export function runtimesOfPixi4And5(
  PIXI: LegacyPixi,
  major: 4 | 5,
  builtIn: readonly GivenRuntime[] = [],
  given?: SpineRuntime,
): readonly GivenRuntime[] {
  const factory = `createPixi${major}Engine`;
  if (!builtIn.every(isBuiltIn))
    throw new Error(`${factory} takes \`builtInRuntimes()\` as \`runtimes\`, and pixi-spine as \`runtime\`.`);
  if (builtIn.length && !given) return builtIn;
  const needs = `${factory} needs pixi-spine ${major - 3}.x`;
  const runtime = given ?? (isLegacyNamespace(PIXI.spine) ? pixiSpineLegacy(PIXI.spine) : undefined);
  const remedy =
    'Load its script after Pixi, pass it as `runtime`, or pass `builtInRuntimes()` as `runtimes`.';
  if (!runtime) throw new Error(`${needs}. ${remedy}`);
  if (runtime.kind !== 'pixi-spine' || runtime.flavor !== 'legacy')
    throw new Error(`${needs}. Its \`runtime\` comes from pixiSpineLegacy or discoverGlobalRuntimes.`);
  if (!(runtime.module.Spine.prototype instanceof PIXI.Container))
    throw new Error(`${needs}, loaded over the same PIXI. This one's Spine is a container of another.`);
  return [runtime, ...builtIn];
}
