// Most bones have no shear, and inherit all of their parent's transform. Their axes are then at right angles, so
// one sine and cosine place them where the cores take two of each. That is a tenth of a crowd's frame.
import type { WorldPose } from '../dialects/dialect.js';

export const INHERITS_ALL = 0;

/** For angles within an eighth of a turn, where this much of its series is right to 1e-11. */
function sine(radians: number): number {
  const square = radians * radians;
  const tail = 1 / 120 + square * (-1 / 5040 + square * (1 / 362_880 - square / 39_916_800));
  return radians * (1 + square * (-1 / 6 + square * tail));
}

export function placeOnParent(
  pose: WorldPose,
  parent: WorldPose,
  x: number,
  y: number,
  degrees: number,
  scaleX: number,
  scaleY: number,
): void {
  const quarters = Math.floor(degrees / 90 + 0.5);
  const restSin = sine((degrees - quarters * 90) * (Math.PI / 180));
  const restCos = Math.sqrt(1 - restSin * restSin);
  const sign = quarters & 2 ? -1 : 1;
  const sin = sign * (quarters & 1 ? restCos : restSin);
  const cos = sign * (quarters & 1 ? -restSin : restCos);
  const { a, b, c, d } = parent;
  pose.a = (a * cos + b * sin) * scaleX;
  pose.b = (b * cos - a * sin) * scaleY;
  pose.c = (c * cos + d * sin) * scaleX;
  pose.d = (d * cos - c * sin) * scaleY;
  pose.worldX = a * x + b * y + parent.worldX;
  pose.worldY = c * x + d * y + parent.worldY;
}

interface FlatBone
  extends WorldPose, Record<`a${'x' | 'y' | 'rotation' | `${'scale' | 'shear'}${'X' | 'Y'}`}`, number> {
  readonly parent: FlatBone | null;
  /** From 4.2 it can be keyed. */
  readonly inherit?: number;
  readonly data: { transformMode?: number };
  update: (this: FlatBone) => void;
}

/** For the `Bone` of our own copy of spine-core 4.0 to 4.2. */
export function speedUpBones({ prototype }: { prototype: object }): void {
  const { update } = prototype as FlatBone;
  (prototype as FlatBone).update = function () {
    const { parent } = this;
    const inherit = this.inherit ?? this.data.transformMode;
    if (!parent || inherit !== INHERITS_ALL || this.ashearX !== 0 || this.ashearY !== 0) update.call(this);
    else placeOnParent(this, parent, this.ax, this.ay, this.arotation, this.ascaleX, this.ascaleY);
  };
}
