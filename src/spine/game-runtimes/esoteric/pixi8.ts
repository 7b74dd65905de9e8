import type { Graphics } from 'pixi.js';
import type { DisplayNode } from '../../../ports/index.js';
import { cached } from '../../../shared/memo.js';
import type { RuntimeAdapter } from '../../adapter.js';
import type { PixiNode } from '../../pose/slot-objects.js';
import { bindEsoteric } from './bind.js';
import type { CanvasPaint } from './pixi8-canvas.js';
import { skipRedraws } from './pixi8-masks.js';
import { pipedSpine, type Spine8 } from './pixi8-pipe.js';
import type { EsotericRuntime, Pixi8Classes } from './runtime.js';
import { EsotericDisplay, type EsotericSpineClass } from './display.js';

class Pixi8Display extends EsotericDisplay<Spine8> {
  override update(seconds: number): void {
    super.update(seconds);
    if (!this.hung.size) return;
    // Creates the masks of slot objects now. Masks that are created while drawing miss that frame's transforms.
    this.node._validateAndTransformAttachments();
    for (const { node } of this.hung.values()) {
      // One mask serves every object under a clip, and Pixi would move only the last of its batches.
      const mask = (node as PixiNode).mask as Graphics | null | undefined;
      if (!mask) continue;
      mask.context.batchMode = 'no-batch';
      skipRedraws(mask);
    }
  }

  release(): void {
    // The masks of slot objects, which the runtime forgets.
    for (const child of [...this.node.children]) child.destroy();
  }
}

/** By the runtime's own `Spine`, since each engine binds a runtime anew, and its pipe is registered once. */
const pipedSpines = new WeakMap<object, EsotericSpineClass<Spine8>>();

export function bindToPixi8<Node extends DisplayNode>(
  runtime: EsotericRuntime<Node>,
  pixi: Pixi8Classes,
  paintOnCanvas: CanvasPaint,
): RuntimeAdapter<Node> {
  const Spine = cached(pipedSpines, runtime.module.Spine, () => pipedSpine(runtime, pixi, paintOnCanvas));
  return bindEsoteric(
    runtime,
    (skeletonData) => new Pixi8Display(new Spine({ skeletonData, autoUpdate: false })),
  );
}
