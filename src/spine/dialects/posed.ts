import {
  toMatrix,
  type BonePose,
  type Dialect,
  type LocalSlotPose,
  type Numbers,
  type SlotPose,
  type WorldPose,
} from './dialect.js';
import type * as spine from '../spine-ts.js';

interface PosedBone extends spine.Bone {
  data: spine.Named & { setupPose: BonePose };
  pose: BonePose;
  appliedPose: WorldPose;
}

interface PosedSlot extends spine.Slot {
  skeleton: spine.Skeleton;
  pose: LocalSlotPose;
  appliedPose: SlotPose;
}

interface PosedSkeleton extends spine.Skeleton {
  drawOrder: { appliedPose: spine.Slot[]; setupPose(): void };
  setupPoseBones(): void;
  setupPoseSlots(): void;
}

interface PosedAttachment extends spine.VertexAttachment {
  sequence: { regions: (spine.Region | null)[]; resolveIndex(pose: SlotPose): number };
  computeWorldVertices(...args: [spine.Skeleton, spine.Slot, 0, number, Numbers, number, 2]): void;
}

const MIX_FROM_SETUP = 1;

/** Spine 4.3, where animations write a `pose`, and constraints turn it into an `appliedPose`. */
export const posedDialect: Dialect = {
  clipEndsAtClip: true,
  localPose: (bone) => (bone as PosedBone).pose,
  setupPose: (bone) => (bone as PosedBone).data.setupPose,
  worldMatrix: (bone, out) => toMatrix((bone as PosedBone).appliedPose, out),
  localSlotPose: (slot) => (slot as PosedSlot).pose,
  slotPose: (slot) => (slot as PosedSlot).appliedPose,
  drawOrder: (skeleton) => (skeleton as PosedSkeleton).drawOrder.appliedPose,
  region(slot, attachment) {
    const { sequence } = attachment as PosedAttachment;
    return sequence.regions[sequence.resolveIndex((slot as PosedSlot).appliedPose)];
  },
  worldVertices(slot, attachment, out, at) {
    const { skeleton } = slot as PosedSlot;
    const count = attachment.worldVerticesLength;
    (attachment as PosedAttachment).computeWorldVertices(skeleton, slot, 0, count, out, at, 2);
  },
  bonesToSetup: (skeleton) => (skeleton as PosedSkeleton).setupPoseBones(),
  slotsToSetup: (skeleton) => (skeleton as PosedSkeleton).setupPoseSlots(),
  drawOrderToSetup: (skeleton) => (skeleton as PosedSkeleton).drawOrder.setupPose(),
  applyTimeline(timeline, skeleton, lastTime, time, events) {
    const applicable = timeline as spine.Timeline & { apply(...args: unknown[]): void };
    applicable.apply(skeleton, lastTime, time, events, 1, MIX_FROM_SETUP, false, false, false);
  },
};
