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
  drawOrder: { appliedPose: spine.Slot[] };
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
  localPose: (bone: PosedBone) => bone.pose,
  setupPose: (bone: PosedBone) => bone.data.setupPose,
  worldMatrix: (bone: PosedBone, out) => toMatrix(bone.appliedPose, out),
  localSlotPose: (slot: PosedSlot) => slot.pose,
  slotPose: (slot: PosedSlot) => slot.appliedPose,
  drawOrder: (skeleton: PosedSkeleton) => skeleton.drawOrder.appliedPose,
  region: (slot: PosedSlot, { sequence }: PosedAttachment) =>
    sequence.regions[sequence.resolveIndex(slot.appliedPose)],
  worldVertices: (slot: PosedSlot, attachment: PosedAttachment, out, at) =>
    attachment.computeWorldVertices(slot.skeleton, slot, 0, attachment.worldVerticesLength, out, at, 2),
  bonesToSetup: (skeleton: PosedSkeleton) => skeleton.setupPoseBones(),
  slotsToSetup: (skeleton: PosedSkeleton) => skeleton.setupPoseSlots(),
  applyTimeline: (timeline, skeleton, lastTime, time, events) =>
    timeline.apply(skeleton, lastTime, time, events, 1, MIX_FROM_SETUP, false, false, false),
};
