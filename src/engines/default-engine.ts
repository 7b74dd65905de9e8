import * as spine from '@esotericsoftware/spine-pixi-v8';
import type { RuntimePin } from '../ports/index.js';
import { assemblePixi8Engine, type Pixi8Engine, type Pixi8EngineOptions } from './pixi8.js';
import { minorOfGiven } from './bind-each.js';
import { esotericRuntime } from '../spine/game-runtimes/esoteric/runtime.js';

/** A pin of every minor, known or not, and of exports that name none. */
function pinAllTo(minor: string): RuntimePin {
  return new Proxy({}, { get: () => minor });
}

/**
 * An engine on the game's `pixi.js` 8, with its spine-pixi-v8 beside any `runtimes` of other minors.
 * With no options that one runtime reads every export, and warns only when it drops an export's data.
 */
export function createPixi8Engine(options?: Partial<Pixi8EngineOptions>): Pixi8Engine {
  const installed = esotericRuntime(spine);
  if (!options)
    return assemblePixi8Engine({ runtimes: [installed], pin: pinAllTo(installed.minor) }, 'losses');
  const { runtimes = [] } = options;
  const minors = runtimes.map(minorOfGiven);
  return assemblePixi8Engine({
    ...options,
    runtimes: minors.includes(installed.minor) ? runtimes : [...runtimes, installed],
  });
}

/** The engine of a `SpineLayout` that is given none. */
export const pixi8Engine: Pixi8Engine = /* @__PURE__ */ createPixi8Engine();
