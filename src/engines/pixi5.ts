import { createLegacyEngine, expectPixi, type LegacyEngine, type LegacyEngineOptions } from './legacy.js';
import type { LegacyNamespace } from '../renderers/legacy/namespace.js';
import { runtimesOfPixi4And5, type Pixi4And5Runtimes } from './legacy-runtimes.js';

export interface Pixi5EngineOptions extends LegacyEngineOptions, Pixi4And5Runtimes {}

/** An engine on a game's Pixi 5. Throws for another major, or without a Spine runtime. */
export function createPixi5Engine<Pixi extends LegacyNamespace>(
  namespace: Pixi,
  options: Pixi5EngineOptions = {},
): LegacyEngine<Pixi> {
  const PIXI = expectPixi(namespace, 5);
  return createLegacyEngine(PIXI, 5, runtimesOfPixi4And5(PIXI, 5, options), options);
}
