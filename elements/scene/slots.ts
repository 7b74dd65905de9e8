import { attachToSlot } from '../../src/spine/attach-to-slot.js';
import { SlotLists } from '../../src/stage/slot-lists.js';
import type { Stage } from '../../src/stage/stage.js';

/** Lets a stage hang elements on the slots of skeletons. */
export function enableSlots(stage: Stage): void {
  if (stage.createSlotLists) return;
  stage.createSlotLists = (...owner) => new SlotLists(attachToSlot, ...owner);
  for (const actor of stage.actors()) actor.regroup();
}
