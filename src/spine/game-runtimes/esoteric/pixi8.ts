import type { Graphics } from 'pixi.js';
import type { DisplayNode } from '../../../ports/index.js';
import type { RuntimeAdapter } from '../../adapter.js';
import type { PixiNode } from '../../pose/slot-objects.js';
import { bindEsoteric } from './bind.js';
import type { CanvasPaint } from './pixi8-canvas.js';
import { pipedSpine, type Spine8 } from './pixi8-pipe.js';
import type { EsotericRuntime, Pixi8Host } from './runtime.js';
import { EsotericView } from './view.js';

class Pixi8View extends EsotericView<Spine8> {
  override update(seconds: number): void {
    super.update(seconds);
    if (!this.hung.size) return;
    // This makes the masks of slot objects. Left until drawing, they would miss that frame's transforms.
    this.node._validateAndTransformAttachments();
    for (const { node } of this.hung.values()) {
      // One mask serves every object under a clip, and Pixi would move only the last of its batches.
      const mask = (node as PixiNode).mask as Graphics | null | undefined;
      if (mask) mask.context.batchMode = 'no-batch';
    }
  }

  release(): void {
    // The masks of slot objects, which the runtime forgets.
    for (const child of [...this.node.children]) child.destroy();
  }
}

export function bindToPixi8<View extends DisplayNode>(
  runtime: EsotericRuntime<View>,
  pixi: Pixi8Host,
  paintOnCanvas: CanvasPaint,
): RuntimeAdapter<View> {
  const Spine = pipedSpine(runtime, pixi, paintOnCanvas);
  return bindEsoteric(
    runtime,
    (skeletonData) => new Pixi8View(new Spine({ skeletonData, autoUpdate: false })),
  );
}
