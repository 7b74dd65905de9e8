import type { Matrix, Rect, RigBone, RigSlot } from '../../ports/index.js';
import { identity, viewMatrix } from './bone-matrix.js';
import type { BonePose, SlotPose } from '../dialects/dialect.js';
import type * as spine from '../spine-ts.js';
import type { RigContext } from './rig-context.js';

export class BoneHandle implements RigBone {
  readonly name: string;
  readonly parent: BoneHandle | undefined;
  readonly setup: Readonly<BonePose>;
  readonly #context: RigContext;
  readonly #bone: spine.Bone;

  constructor(context: RigContext, bone: spine.Bone, parent: BoneHandle | undefined) {
    const { x, y, rotation } = context.core.dialect.setupPose(bone);
    this.name = bone.data.name;
    this.parent = parent;
    this.setup = { x, y, rotation };
    this.#context = context;
    this.#bone = bone;
  }

  get x(): number {
    return this.#read().x;
  }

  set x(x: number) {
    this.#write().x = x;
  }

  get y(): number {
    return this.#read().y;
  }

  set y(y: number) {
    this.#write().y = y;
  }

  get rotation(): number {
    return this.#read().rotation;
  }

  set rotation(degrees: number) {
    this.#write().rotation = degrees;
  }

  worldMatrix(out = identity()): Matrix {
    this.#context.pose.settleWorld();
    return viewMatrix(this.#context.core, this.#bone, out);
  }

  #read(): BonePose {
    this.#context.pose.settle();
    return this.#context.core.dialect.localPose(this.#bone);
  }

  #write(): BonePose {
    // A write from a pose callback lasts only as long as that callback is registered.
    if (!this.#context.pose.isDriven) this.#context.pose.expose();
    this.#context.pose.edit();
    return this.#context.core.dialect.localPose(this.#bone);
  }
}

export class SlotHandle implements RigSlot {
  readonly name: string;
  readonly bone: RigBone;
  readonly #context: RigContext;
  readonly #slot: spine.Slot;

  constructor(context: RigContext, slot: spine.Slot, bone: RigBone) {
    this.name = slot.data.name;
    this.bone = bone;
    this.#context = context;
    this.#slot = slot;
  }

  get attachment(): string | undefined {
    return this.#pose().attachment?.name;
  }

  get alpha(): number {
    return this.#pose().color.a;
  }

  contains(x: number, y: number): boolean {
    this.#context.pose.settleWorld();
    return this.#context.shapes.slotContains(this.#slot, x, y);
  }

  bounds(): Rect | undefined {
    this.#context.pose.settleWorld();
    return this.#context.shapes.slotBounds(this.#slot);
  }

  isClippedAt(x: number, y: number): boolean {
    this.#context.pose.settleWorld();
    return this.#context.shapes.isClippedAt(this.#slot, x, y);
  }

  /** On 4.3 a constraint may change a slot, as world transforms are computed. */
  #pose(): SlotPose {
    this.#context.pose.settleWorld();
    return this.#context.core.dialect.slotPose(this.#slot);
  }
}
