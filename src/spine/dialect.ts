import type { Matrix } from '../ports/index.js';
import type * as spine from './spine-ts.js';

export interface BonePose {
  x: number;
  y: number;
  rotation: number;
}

export interface SlotPose {
  readonly attachment: spine.Attachment | null;
  readonly color: spine.Color;
  readonly darkColor?: spine.Color | null;
}

/** What one generation of spine-ts spells in its own way. */
export interface Dialect {
  localPose(bone: spine.Bone): BonePose;
  setupPose(bone: spine.Bone): BonePose;
  worldMatrix(bone: spine.Bone, out: Matrix): Matrix;
  slotPose(slot: spine.Slot): SlotPose;
  drawOrder(skeleton: spine.Skeleton): readonly spine.Slot[];
  /** The image that a region or mesh attachment shows now, which a sequence changes. */
  region(slot: spine.Slot, attachment: spine.Attachment): spine.Region | null | undefined;
  worldVertices(slot: spine.Slot, attachment: spine.VertexAttachment, out: number[]): void;
  bonesToSetup(skeleton: spine.Skeleton): void;
  slotsToSetup(skeleton: spine.Skeleton): void;
  drawOrderToSetup(skeleton: spine.Skeleton): void;
  /** Applies a timeline in full, over the setup pose. */
  applyTimeline(
    timeline: spine.Timeline,
    skeleton: spine.Skeleton,
    lastTime: number,
    time: number,
    events: spine.Event[] | null,
  ): void;
}

export interface WorldPose {
  a: number;
  b: number;
  c: number;
  d: number;
  worldX: number;
  worldY: number;
}

/** Spine's `b` and `c` are Pixi's `c` and `b`. */
export function toMatrix(pose: WorldPose, out: Matrix): Matrix {
  out.a = pose.a;
  out.b = pose.c;
  out.c = pose.b;
  out.d = pose.d;
  out.tx = pose.worldX;
  out.ty = pose.worldY;
  return out;
}

interface FlatSkeleton extends spine.Skeleton {
  drawOrder: spine.Slot[];
  setBonesToSetupPose(): void;
  setSlotsToSetupPose(): void;
}

interface FlatAttachment extends spine.VertexAttachment {
  region?: spine.Region | null;
  sequence?: { apply(slot: spine.Slot, attachment: spine.Attachment): void } | null;
  computeWorldVertices(slot: spine.Slot, start: 0, count: number, out: number[], at: 0, stride: 2): void;
}

const MIX_BLEND_SETUP = 0;
const MIX_DIRECTION_IN = 0;

/** Spine 3.7 to 4.2, where a bone or a slot is its own pose. */
export const flatDialect: Dialect = {
  localPose: (bone) => bone as spine.Bone & BonePose,
  setupPose: (bone) => bone.data as spine.Named & BonePose,
  worldMatrix: (bone, out) => toMatrix(bone as spine.Bone & WorldPose, out),
  slotPose: (slot) => slot as spine.Slot & SlotPose,
  drawOrder: (skeleton) => (skeleton as FlatSkeleton).drawOrder,
  region(slot, attachment) {
    (attachment as FlatAttachment).sequence?.apply(slot, attachment);
    return (attachment as FlatAttachment).region;
  },
  worldVertices: (slot, attachment, out) =>
    (attachment as FlatAttachment).computeWorldVertices(slot, 0, attachment.worldVerticesLength, out, 0, 2),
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
