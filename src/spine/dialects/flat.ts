import type * as spine from '../spine-ts.js';
import {
  toMatrix,
  type BonePose,
  type Dialect,
  type LocalSlotPose,
  type Numbers,
  type SlotPose,
  type WorldPose,
} from './dialect.js';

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
  localPose: (bone) => bone as spine.Bone & BonePose,
  setupPose: (bone) => bone.data as spine.Named & BonePose,
  worldMatrix: (bone, out) => toMatrix(bone as spine.Bone & WorldPose, out),
  localSlotPose: (slot) => slot as spine.Slot & LocalSlotPose,
  slotPose: (slot) => slot as spine.Slot & SlotPose,
  drawOrder: (skeleton) => (skeleton as FlatSkeleton).drawOrder,
  region(slot, attachment) {
    (attachment as FlatAttachment).sequence?.apply(slot, attachment);
    return (attachment as FlatAttachment).region;
  },
  worldVertices: (slot, attachment, out, at) =>
    (attachment as FlatAttachment).computeWorldVertices(slot, 0, attachment.worldVerticesLength, out, at, 2),
  bonesToSetup: (skeleton) => (skeleton as FlatSkeleton).setBonesToSetupPose(),
  slotsToSetup: (skeleton) => (skeleton as FlatSkeleton).setSlotsToSetupPose(),
  drawOrderToSetup(skeleton) {
    skeleton.slots.forEach((slot, index) => ((skeleton as FlatSkeleton).drawOrder[index] = slot));
  },
  applyTimeline(timeline, skeleton, lastTime, time, events) {
    const applicable = timeline as spine.Timeline & { apply(...args: unknown[]): void };
    applicable.apply(skeleton, lastTime, time, events, 1, MIX_BLEND_SETUP, MIX_DIRECTION_IN);
  },
};
