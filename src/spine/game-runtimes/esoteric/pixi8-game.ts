import type { DisplayNode } from '../../../ports/index.js';
import type { Warn } from '../../../shared/warn.js';
import type { AnyRuntimeAdapter, SpineRuntimeAdapter } from '../../adapter.js';
import { bindEach, wrongPixi, type LazyRuntime } from '../../bind-each.js';
import { canvasSupport } from './canvas-support.js';
import { CanvasSpineDrawing } from './pixi8-canvas.js';
import { bindToPixi8 } from './pixi8.js';
import type { EsotericRuntime, Pixi8Host } from './runtime.js';

/** A game may draw with Canvas 2D at any time, so that code comes at once. */
export function bindToGamePixi8<View extends DisplayNode>(
  runtime: EsotericRuntime<View>,
  pixi: Pixi8Host,
  warn?: Warn,
): SpineRuntimeAdapter<View> {
  canvasSupport.Drawing = CanvasSpineDrawing;
  return bindToPixi8(runtime, pixi, warn);
}

/** Binds any mix of spine-pixi-v8 runtimes, lazy ones and adapters, with no code for any other runtime. */
export function pixi8Adapters<View extends DisplayNode>(
  runtimes: readonly (EsotericRuntime<View> | LazyRuntime | AnyRuntimeAdapter<View>)[],
  { PIXI, warn }: { PIXI: Pixi8Host; warn?: Warn },
): AnyRuntimeAdapter<View>[] {
  return bindEach<View>(runtimes, 8, (runtime) => {
    if (runtime.kind !== 'esoteric' || runtime.pixi !== 8) throw wrongPixi(runtime, 8);
    return bindToGamePixi8(runtime as EsotericRuntime<View>, PIXI, warn);
  });
}
