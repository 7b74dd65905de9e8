// The IK of Spine 2, whose bones add rotations and never shear. The solver of 3.7 assumes multiplied matrices, and
// would miss the target wherever a bone is flipped or unevenly scaled.
import { RADIANS, type Bone } from './bones.js';

interface IkConstraint {
  readonly bones: [Bone, Bone?];
  readonly target: Bone;
  readonly mix: number;
  readonly bendDirection: number;
  update: (this: IkConstraint) => void;
}

const worldOf = (bone: Bone) => bone.old as NonNullable<Bone['old']>;

const distance = ({ matrix: a }: Bone, { matrix: b }: Bone) => Math.hypot(b.tx - a.tx, b.ty - a.ty);

/** In degrees, in the rotation space of `from`, which that bone's flips mirror. */
function headingTo(from: Bone, { matrix: to }: Bone): number {
  const { signX, signY } = worldOf(from);
  return Math.atan2((to.ty - from.matrix.ty) * signY, (to.tx - from.matrix.tx) * signX) / RADIANS;
}

/** Poses a bone as it is animated, and turned by some degrees. */
function pose(bone: Bone, turn = 0): void {
  const { x, y, rotation, scaleX, scaleY, shearX, shearY } = bone;
  bone.updateWorldTransformWith(x, y, rotation + turn, scaleX, scaleY, shearX, shearY);
}

/** The lower bone of a chain may be any descendant of the upper. */
function poseDownTo(bone: Bone | null, upper: Bone): void {
  if (!bone || bone === upper) return;
  poseDownTo(bone.parent, upper);
  pose(bone);
}

const shortest = (degrees: number) => degrees - Math.round(degrees / 360) * 360;

function aim(bone: Bone, { target, mix }: IkConstraint): void {
  const { degrees, signX } = worldOf(bone);
  // A bone that is flipped in x points away from its target.
  pose(bone, shortest(headingTo(bone, target) + (signX < 0 ? 180 : 0) - degrees) * mix);
}

function bend(upper: Bone, lower: Bone, { target, mix, bendDirection }: IkConstraint): void {
  poseDownTo(lower, upper);
  const upperLength = distance(upper, lower);
  const lowerLength = lower.data.length * worldOf(lower).scaleX;
  let upperTurn = 0;
  let lowerHeading = headingTo(upper, target);
  if (Math.abs(upperLength * lowerLength) > 1e-4) {
    const cosine =
      (distance(upper, target) ** 2 - upperLength ** 2 - lowerLength ** 2) / (2 * upperLength * lowerLength);
    const angle = Math.acos(Math.max(-1, Math.min(1, cosine))) * bendDirection;
    const lift = Math.atan2(lowerLength * Math.sin(angle), upperLength + lowerLength * Math.cos(angle));
    const upperHeading = headingTo(upper, target) - lift / RADIANS;
    upperTurn = upperHeading - headingTo(upper, lower);
    lowerHeading = upperHeading + angle / RADIANS;
  }
  const lowerTurn = lowerHeading - worldOf(lower).degrees - upperTurn;
  pose(upper, shortest(upperTurn) * mix);
  poseDownTo(lower.parent, upper);
  pose(lower, shortest(lowerTurn) * mix);
}

/** Makes the `IkConstraint` of our own 3.7 core solve an upgraded export of Spine 2 as that version did. */
export function solveOldIk({ prototype }: { prototype: object }): void {
  const { update } = prototype as IkConstraint;
  (prototype as IkConstraint).update = function () {
    if (!this.target.old?.isSpine2) return update.call(this);
    const [upper, lower] = this.bones;
    pose(upper);
    if (lower) bend(upper, lower, this);
    else aim(upper, this);
  };
}
