import type * as spine from '../spine-ts.js';
import {
  toMatrix,
  type BonePose,
  type Dialect,
  type LocalSlotPose,
  type Numbers,
  type WorldPose,
} from './dialect.js';

type FlatBone = spine.Bone & BonePose & WorldPose & { data: BonePose };
type FlatSlot = spine.Slot & LocalSlotPose;

interface FlatSkeleton extends spine.Skeleton {
  drawOrder: spine.Slot[];
  setBonesToSetupPose(): void;
  setSlotsToSetupPose(): void;
}

interface FlatAttachment extends spine.VertexAttachment {
  region?: spine.Region | null;
  sequence?: { apply(slot: spine.Slot, attachment: spine.Attachment): void } | null;
  computeWorldVertices(slot: spine.Slot, start: 0, count: number, out: Numbers, at: number, stride: 2): void;
}

const MIX_BLEND_SETUP = 0;
const MIX_DIRECTION_IN = 0;

/** Esoteric Software's cores up to 4.2, where a bone or a slot is its own pose. */
export const flatDialect: Dialect = {
  clipEndsAtClip: false,
  localPose: (bone: FlatBone) => bone,
  setupPose: (bone: FlatBone) => bone.data,
  worldMatrix: (bone: FlatBone, out) => toMatrix(bone, out),
  localSlotPose: (slot: FlatSlot) => slot,
  slotPose: (slot: FlatSlot) => slot,
  drawOrder: (skeleton: FlatSkeleton) => skeleton.drawOrder,
  region(slot, attachment: FlatAttachment) {
    attachment.sequence?.apply(slot, attachment);
    return attachment.region;
  },
  worldVertices: (slot, attachment: FlatAttachment, out, at) =>
    attachment.computeWorldVertices(slot, 0, attachment.worldVerticesLength, out, at, 2),
  bonesToSetup: (skeleton: FlatSkeleton) => skeleton.setBonesToSetupPose(),
  slotsToSetup: (skeleton: FlatSkeleton) => skeleton.setSlotsToSetupPose(),
  applyTimeline: (timeline, skeleton, lastTime, time, events) =>
    timeline.apply(skeleton, lastTime, time, events, 1, MIX_BLEND_SETUP, MIX_DIRECTION_IN),
};
