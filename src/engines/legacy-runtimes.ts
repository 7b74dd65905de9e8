import { RUNTIME_MATRIX, runtimesOf } from '../versions/runtime-matrix.js';
import { isAdapter } from '../spine/adapter.js';
import type { GivenRuntime } from './bind-each.js';
import { isBuiltIn, type BuiltInRuntime } from '../spine/cores/bind-built-in.js';
import { discoverGlobalRuntimes, type SpineRuntime } from '../spine/game-runtimes/discover.js';
import { isLegacyNamespace, pixiSpineLegacy } from '../spine/game-runtimes/pixi-spine/runtime.js';
import type { Warn } from '../shared/warn.js';
import type { LegacyPixi } from '../renderers/legacy/namespace.js';

/** A lazy runtime has no package until it loads. */
export function identify(runtime: GivenRuntime): { minor: string; name?: string } {
  if (!isAdapter(runtime)) return runtime;
  return runtime.port ? runtime.info : { minor: runtime.info.minor };
}

function isListed(runtime: GivenRuntime, major: 6 | 7): boolean {
  const { minor, name } = identify(runtime);
  const listed = RUNTIME_MATRIX[major][minor];
  return listed !== undefined && (name ?? listed.name) === listed.name;
}

function listOf(major: 6 | 7): string {
  return runtimesOf(major)
    .map(({ minor, name }) => `${minor} (${name})`)
    .join(', ');
}

/** The runtimes that the page's scripts loaded over this Pixi: the first of each minor that it lists. */
export function discoverRuntimes(PIXI: LegacyPixi, major: 6 | 7, warn: Warn): SpineRuntime[] {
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
export function expectListed(runtimes: readonly GivenRuntime[], major: 6 | 7): readonly GivenRuntime[] {
  const factory = `createPixi${major}Engine`;
  if (!runtimes.length) {
    const remedy = 'Load its script after Pixi, or pass it or `builtInRuntimes()` in `runtimes`.';
    throw new Error(`${factory} has no Spine runtime. It takes ${listOf(major)}. ${remedy}`);
  }
  for (const runtime of runtimes) {
    const { minor, name = 'lazy' } = identify(runtime);
    // What is no runtime at all gets its own message when it is bound.
    if (typeof minor !== 'string' || isBuiltIn(runtime) || isListed(runtime, major)) continue;
    throw new Error(`${factory} cannot use a Spine ${minor} runtime (${name}). It takes ${listOf(major)}.`);
  }
  return runtimes;
}

export interface Pixi4And5Runtimes {
  /** The pixi-spine to draw with: 1.x on Pixi 4, and 2.x on Pixi 5. Without `runtimes`, `PIXI.spine` by default. */
  runtime?: SpineRuntime;
  /** Built-in runtimes, for the minors that `runtime` does not read. */
  runtimes?: readonly BuiltInRuntime[];
}

export function runtimesOfPixi4And5(
  PIXI: LegacyPixi,
  major: 4 | 5,
  given: Pixi4And5Runtimes,
): GivenRuntime[] {
  const { runtime, runtimes = [] } = given;
  if (!runtimes.every(isBuiltIn)) {
    throw new Error(
      `createPixi${major}Engine takes \`builtInRuntimes()\` as \`runtimes\`, and pixi-spine as \`runtime\`.`,
    );
  }
  return runtimes.length && !runtime ? [...runtimes] : [onePixiSpine(PIXI, major, runtime), ...runtimes];
}

/** The one given, else `PIXI.spine`. */
function onePixiSpine(PIXI: LegacyPixi, major: 4 | 5, given: SpineRuntime | undefined): SpineRuntime {
  const needs = `createPixi${major}Engine needs pixi-spine ${major - 3}.x`;
  const runtime = given ?? (isLegacyNamespace(PIXI.spine) ? pixiSpineLegacy(PIXI.spine) : undefined);
  if (!runtime)
    throw new Error(
      `${needs}. Load its script after Pixi, pass it as \`runtime\`, or pass \`builtInRuntimes()\` as \`runtimes\`.`,
    );
  if (runtime.kind !== 'pixi-spine' || runtime.flavor !== 'legacy') {
    throw new Error(`${needs}. Its \`runtime\` comes from pixiSpineLegacy or discoverGlobalRuntimes.`);
  }
  if (!(runtime.module.Spine.prototype instanceof PIXI.Container)) {
    throw new Error(`${needs}, loaded over the same PIXI. This one's Spine is a container of another.`);
  }
  return runtime;
}
