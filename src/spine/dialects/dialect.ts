import type { Matrix } from '../../ports/index.js';
import type * as spine from '../spine-ts.js';

export type Numbers = number[] | Float32Array;

export interface BonePose {
  x: number;
  y: number;
  rotation: number;
}

export interface SlotPose extends spine.SlotColors {
  readonly attachment: spine.Attachment | null;
}

export interface LocalSlotPose extends SlotPose {
  attachment: spine.Attachment | null;
  darkColor?: spine.Color | null;
  /** Also clears the deform and the sequence frame of the previous attachment. */
  setAttachment(attachment: spine.Attachment | null): void;
}

/** The calls that differ between generations of spine-ts. Each dialect narrows the parameters to its own shapes. */
export interface Dialect {
  /** Whether a clip ends at an end slot that shows another clip. Before 4.3 the first clip continues, and the second is ignored. */
  readonly clipEndsAtClip: boolean;
  localPose(bone: spine.Bone): BonePose;
  setupPose(bone: spine.Bone): BonePose;
  worldMatrix(bone: spine.Bone, out: Matrix): Matrix;
  /** What animations write, before constraints. */
  localSlotPose(slot: spine.Slot): LocalSlotPose;
  slotPose(slot: spine.Slot): SlotPose;
  drawOrder(skeleton: spine.Skeleton): readonly spine.Slot[];
  /** The image that a region or mesh attachment shows now, which a sequence changes. */
  region(slot: spine.Slot, attachment: spine.Attachment): spine.Region | null | undefined;
  worldVertices(slot: spine.Slot, attachment: spine.VertexAttachment, out: Numbers, at: number): void;
  bonesToSetup(skeleton: spine.Skeleton): void;
  slotsToSetup(skeleton: spine.Skeleton): void;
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
