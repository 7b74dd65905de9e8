import type { SlotObject } from './skeleton-display.js';
import type { Core } from '../core.js';
import type * as spine from '../spine-ts.js';
import { identity, viewMatrix } from './bone-matrix.js';
import type { PixiNode } from './slot-objects.js';

const matrix = /* @__PURE__ */ identity();

/** Gives a node its slot's transform, alpha and visibility, as spine-pixi-v8 does for its own. */
export function followSlot(core: Core, slot: spine.Slot, { node, followAttachment }: SlotObject): void {
  const { attachment, color } = core.dialect.slotPose(slot);
  node.visible = slot.bone.active !== false && color.a > 0 && (!followAttachment || Boolean(attachment));
  node.alpha = color.a;

  // A bone's y axis points up, and a node's down. Pixi 4's own `setFromMatrix` loses a mirroring.
  const { a, b, c, d, tx, ty } = viewMatrix(core, slot.bone, matrix);
  node.position.set(tx, ty);
  node.scale.set(Math.hypot(a, b), Math.hypot(c, d));
  node.rotation = Math.atan2(b, a);
  (node as PixiNode).skew.set(node.rotation - Math.atan2(c, -d), 0);
}
