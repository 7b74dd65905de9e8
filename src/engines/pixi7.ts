import { createLegacyEngine, expectPixi, type LegacyEngine, type LegacyEngineOptions } from './legacy.js';
import type { LegacyNamespace } from '../renderers/legacy/namespace.js';
import { discoverRuntimes, expectListed, identify } from './legacy-runtimes.js';
import type { GivenRuntime } from './bind-each.js';
import { warnInConsole } from '../shared/warn.js';

export type Pixi7Runtime = GivenRuntime;

export interface Pixi7EngineOptions extends Omit<LegacyEngineOptions, 'renderer' | 'loaders'> {
  /** One per Spine minor. By default, those that the page's scripts loaded. */
  runtimes?: readonly Pixi7Runtime[];
}

const LEFT_OUT =
  '@pixi-spine/runtime-4.0 is left out: on Pixi 7 it turns chain path constraints wrongly. ' +
  '@pixi-spine/runtime-4.1 reads 4.0 JSON in its place.';

function isRuntime40(runtime: Pixi7Runtime): boolean {
  const { minor, name = '@pixi-spine/' } = identify(runtime);
  return minor === '4.0' && name.startsWith('@pixi-spine/');
}

/** An engine on a game's Pixi 7.2 or later. Throws for another version, or without a Spine runtime. */
export function createPixi7Engine<Pixi extends LegacyNamespace>(
  namespace: Pixi,
  options: Pixi7EngineOptions = {},
): LegacyEngine<Pixi> {
  const PIXI = expectPixi(namespace, 7);
  if (/^7\.[01]\./.test(PIXI.VERSION)) {
    throw new Error(`createPixi7Engine needs pixi.js 7.2 or later, and was given ${PIXI.VERSION}.`);
  }
  const { warn = warnInConsole, runtimes = discoverRuntimes(PIXI, 7, warn) } = options;
  const usable = runtimes.filter((runtime) => !isRuntime40(runtime));
  if (usable.length < runtimes.length) warn(LEFT_OUT);
  return createLegacyEngine(PIXI, 7, expectListed(usable, 7), options);
}
