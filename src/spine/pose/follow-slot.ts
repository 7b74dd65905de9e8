import type { SlotObject } from './skeleton-display.js';
import type { Core } from '../core.js';
import type * as spine from '../spine-ts.js';
import type { PixiNode } from './slot-objects.js';

const matrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

/** Gives a node its slot's transform, alpha and visibility, as spine-pixi-v8 does for its own. */
export function followSlot(
  { dialect, ySign }: Core,
  slot: spine.Slot,
  { node, followAttachment }: SlotObject,
): void {
  const { attachment, color } = dialect.slotPose(slot);
  node.visible = slot.bone.active !== false && color.a > 0 && (!followAttachment || Boolean(attachment));
  node.alpha = color.a;

  // A bone's y axis points up, and a node's down. Pixi 4's own `setFromMatrix` loses a mirroring.
  const { a, b, c, d, tx, ty } = dialect.worldMatrix(slot.bone, matrix);
  node.position.set(tx, ty * ySign);
  node.scale.set(Math.hypot(a, b), Math.hypot(c, d));
  node.rotation = Math.atan2(b * ySign, a);
  (node as PixiNode).skew.set(node.rotation - Math.atan2(c, -d * ySign), 0);
}
