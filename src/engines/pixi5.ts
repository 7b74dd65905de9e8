import type { SpineRuntime } from '../spine/bind-each.js';
import { createLegacyEngine, expectPixi, type LegacyEngine, type LegacyEngineOptions } from './legacy.js';
import type { LegacyNamespace } from '../renderers/legacy/namespace.js';
import { onePixiSpine } from './legacy-runtimes.js';

export interface Pixi5EngineOptions extends LegacyEngineOptions {
  /** The pixi-spine 2.x to draw with. By default `PIXI.spine`. */
  runtime?: SpineRuntime;
}

/** An engine on a game's Pixi 5. Throws for another major, or without a pixi-spine 2.x on this Pixi. */
export function createPixi5Engine<Pixi extends LegacyNamespace>(
  namespace: Pixi,
  options: Pixi5EngineOptions = {},
): LegacyEngine<Pixi> {
  const PIXI = expectPixi(namespace, 5);
  return createLegacyEngine(PIXI, 5, [onePixiSpine(PIXI, 5, options.runtime)], options);
}
