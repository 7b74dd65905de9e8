import { isAdapter } from '../spine/adapter.js';
import type { BuiltInRuntime } from '../spine/cores/bind-built-in.js';
import type { LazyRuntime } from './bind-each.js';
import type { SpineRuntime } from '../spine/game-runtimes/discover.js';
import { createLegacyEngine, expectPixi, type LegacyEngine, type LegacyEngineOptions } from './legacy.js';
import type { LegacyNamespace } from '../renderers/legacy/namespace.js';
import { discoverRuntimes, expectListed } from './legacy-runtimes.js';
import { warnInConsole } from '../shared/warn.js';

export type Pixi6Runtime = SpineRuntime | LazyRuntime | BuiltInRuntime;

export interface Pixi6EngineOptions extends LegacyEngineOptions {
  /** One per Spine minor. By default, those that the page's scripts loaded. */
  runtimes?: readonly Pixi6Runtime[];
}

/** An engine on a game's Pixi 6. Throws for another major, or without a Spine runtime. */
export function createPixi6Engine<Pixi extends LegacyNamespace>(
  namespace: Pixi,
  options: Pixi6EngineOptions = {},
): LegacyEngine<Pixi> {
  const PIXI = expectPixi(namespace, 6);
  const { warn = warnInConsole, runtimes = discoverRuntimes(PIXI, 6, warn) } = options;
  if (runtimes.some(isAdapter)) {
    throw new Error('createPixi6Engine binds its runtimes itself. Pass the runtime, not an adapter of it.');
  }
  return createLegacyEngine(PIXI, 6, expectListed(runtimes, 6), options);
}
