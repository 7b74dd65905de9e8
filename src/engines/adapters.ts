import type { DisplayNode, Painter, PixiMajor } from '../ports/index.js';
import { warnInConsole, type Warn } from '../shared/warn.js';
import type { RuntimeAdapter } from '../spine/adapter.js';
import { bindEach, wrongPixi, type GivenRuntime } from './bind-each.js';
import type { SpineRuntime } from '../spine/game-runtimes/discover.js';
import { bindToPixi7 } from '../spine/game-runtimes/esoteric/pixi7.js';
import { paintOnPixi8Canvas } from '../renderers/pixi8/canvas-painter.js';
import { bindToPixi8 } from '../spine/game-runtimes/esoteric/pixi8.js';
import type { EsotericRuntime, Pixi8Classes } from '../spine/game-runtimes/esoteric/runtime.js';
import { bindPixiSpine, type LegacyPixiClasses } from '../spine/game-runtimes/pixi-spine/bind.js';
import type { PixiSpineRuntime } from '../spine/game-runtimes/pixi-spine/runtime.js';

/** The Pixi that runtimes are bound to. */
export interface RuntimeTarget {
  /** The game's namespace. Of Pixi 8, `{ extensions }` is enough. */
  readonly PIXI: LegacyPixiClasses | Pixi8Classes;
  /** Reports features that a runtime draws wrongly or not at all. `console.warn` by default. */
  readonly warn?: Warn;
  /** The painter for the built-in runtimes. */
  readonly painter?: Painter;
}

function majorOf(PIXI: RuntimeTarget['PIXI']): PixiMajor {
  return ('VERSION' in PIXI ? parseInt(PIXI.VERSION) : 8) as PixiMajor;
}

/** A runtime's `Spine` extends the container of the Pixi that was there when it loaded. */
function assertOfPixi(runtime: SpineRuntime, PIXI: RuntimeTarget['PIXI']): void {
  const pixi = majorOf(PIXI);
  const isOfMajor = runtime.kind === 'esoteric' ? runtime.pixi === pixi : pixi < 8;
  const isOfCopy = !('Container' in PIXI) || runtime.module.Spine.prototype instanceof PIXI.Container;
  if (!isOfMajor || !isOfCopy) throw wrongPixi(runtime, pixi);
}

/** Binds a spine-pixi-v7 or spine-pixi-v8 runtime to its Pixi. On Pixi 8 this registers its render pipe. */
export function esotericAdapter<Node extends DisplayNode>(
  runtime: EsotericRuntime<Node>,
  PIXI: RuntimeTarget['PIXI'],
): RuntimeAdapter<Node> {
  assertOfPixi(runtime, PIXI);
  return runtime.pixi === 8
    ? bindToPixi8(runtime, PIXI as Pixi8Classes, paintOnPixi8Canvas)
    : bindToPixi7(runtime);
}

/** Binds pixi-spine runtimes to their Pixi. */
export const pixiSpineAdapters: (
  runtimes: readonly PixiSpineRuntime[],
  target: RuntimeTarget,
) => RuntimeAdapter[] = runtimeAdapters;

/** Binds any mix of runtimes, lazy ones and adapters. */
export function runtimeAdapters(runtimes: readonly GivenRuntime[], target: RuntimeTarget): RuntimeAdapter[] {
  const { PIXI, painter, warn = warnInConsole } = target;
  return bindEach(runtimes, { pixi: majorOf(PIXI), painter }, (runtime) => {
    if (runtime.kind === 'esoteric') return esotericAdapter(runtime, PIXI);
    assertOfPixi(runtime, PIXI);
    return bindPixiSpine(runtime, PIXI as LegacyPixiClasses, warn);
  });
}
