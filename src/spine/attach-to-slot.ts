// A function and not a method of the rig, so that a lone skeleton does not download the code for slot objects.
import type { AttachToSlot } from '../ports/index.js';
import type { PaintedSkeleton } from './cores/painted-skeleton.js';
import { SlotNodeTree } from './cores/slot-nodes.js';
import { contextOf } from './pose/rig-context.js';
import type { SlotHanger } from './pose/skeleton-display.js';
import { SlotObjects } from './pose/slot-objects.js';
import type * as spine from './spine-ts.js';

export const attachToSlot: AttachToSlot = (rig, name, node, { followAttachment = false } = {}) => {
  const context = contextOf(rig);
  const { core, display, pose } = context;
  const slot = display.skeleton.slots.find(({ data }) => data.name === name) as spine.Slot;
  pose.settleWorld();
  pose.shared = undefined;
  context.slotObjects ??= new SlotObjects(
    display.hang ? (display as SlotHanger) : new SlotNodeTree(core, display as PaintedSkeleton),
  );
  context.slotObjects.attach(slot, node, followAttachment);
};
