import type { Graphics } from 'pixi.js';
import type { DisplayNode } from '../../../ports/index.js';
import { warnInConsole, warnOnce, type Warn } from '../../../shared/warn.js';
import type { SpineRuntimeAdapter } from '../../adapter.js';
import type { PixiNode } from '../../pose/slot-objects.js';
import type * as spine from '../../spine-ts.js';
import type { Playhead } from './baking/playhead.js';
import { bindEsoteric } from './bind.js';
import { pipedSpine, type Spine8 } from './pixi8-pipe.js';
import type { EsotericRuntime, Pixi8Host } from './runtime.js';
import { EsotericView } from './view.js';

const UNDRAWN_TINT =
  'Pixi 8 does not tint a skeleton on Canvas 2D, so its slots keep the colours of their images. Use WebGL, or Pixi 7.';

class Pixi8View extends EsotericView<Spine8> {
  override update(seconds: number): void {
    super.update(seconds);
    if (!this.hung.size) return this.node.drawing.posed();
    // This makes the masks of slot objects. Left until drawing, they would miss that frame's transforms.
    this.node._validateAndTransformAttachments();
    for (const { node } of this.hung.values()) {
      // One mask serves every object under a clip, and Pixi would move only the last of its batches.
      const mask = (node as PixiNode).mask as Graphics | null | undefined;
      if (mask) mask.context.batchMode = 'no-batch';
    }
  }

  showBaked(entry: spine.TrackEntry | undefined): Playhead | undefined {
    return this.node.drawing.showBaked(this.hung.size ? undefined : entry);
  }

  release(): void {
    this.showBaked(undefined);
    // The masks of slot objects, which the runtime forgets.
    for (const child of [...this.node.children]) child.destroy();
  }
}

export function bindToPixi8<View extends DisplayNode>(
  runtime: EsotericRuntime<View>,
  pixi: Pixi8Host,
  warn: Warn = warnInConsole,
): SpineRuntimeAdapter<View> {
  const Spine = pipedSpine(runtime, pixi);
  const onUndrawnTint = warnOnce(warn, UNDRAWN_TINT);
  return bindEsoteric(runtime, (skeletonData) => {
    const node = new Spine({ skeletonData, autoUpdate: false });
    node.onUndrawnTint = onUndrawnTint;
    return new Pixi8View(node);
  });
}
