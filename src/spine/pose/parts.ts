import type { Matrix, Point, Rect, RigBone, RigSlot, Texture } from '../../ports/index.js';
import type { Binding } from '../binding.js';
import type { BonePose, SlotPose } from '../dialect.js';
import type * as spine from '../spine-ts.js';
import type { Pose } from './pose.js';
import { identity, type Shapes } from './shapes.js';

/** What a rig's bones and slots share. */
export interface RigContext {
  readonly binding: Binding;
  readonly pose: Pose;
  readonly shapes: Shapes;
}

const scratch = /* @__PURE__ */ identity();

export class Bone implements RigBone {
  readonly name: string;
  readonly parent: Bone | undefined;
  readonly setup: Readonly<BonePose>;
  readonly #context: RigContext;
  readonly #bone: spine.Bone;

  constructor(context: RigContext, bone: spine.Bone, parent: Bone | undefined) {
    const { x, y, rotation } = context.binding.dialect.setupPose(bone);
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
    return this.#context.binding.dialect.worldMatrix(this.#bone, out);
  }

  viewToParent(point: Point): Point {
    if (!this.parent) return { x: point.x, y: -point.y };
    const { a, b, c, d, tx, ty } = this.parent.worldMatrix(scratch);
    const determinant = a * d - b * c;
    // A parent scaled to nothing has one point, wherever the bone is.
    if (!determinant) return { x: this.x, y: this.y };
    const [x, y] = [point.x - tx, point.y - ty];
    return { x: (x * d - y * c) / determinant, y: (y * a - x * b) / determinant };
  }

  #read(): BonePose {
    this.#context.pose.settle();
    return this.#context.binding.dialect.localPose(this.#bone);
  }

  #write(): BonePose {
    this.#context.pose.edit();
    return this.#context.binding.dialect.localPose(this.#bone);
  }
}

export class Slot implements RigSlot {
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

  texture(): Texture | null {
    const { binding, pose, shapes } = this.#context;
    pose.settleWorld();
    const image = shapes.imageOf(this.#slot);
    const region = image && binding.dialect.region(this.#slot, image);
    return region ? binding.textureOf(region) : null;
  }

  /** On 4.3 a constraint may change a slot, as world transforms are computed. */
  #pose(): SlotPose {
    this.#context.pose.settleWorld();
    return this.#context.binding.dialect.slotPose(this.#slot);
  }
}
