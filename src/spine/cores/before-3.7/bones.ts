// Spine 2 did not multiply matrices. A bone added its rotation to its parent's, multiplied each axis's scale by its
// parent's, and was then mirrored about the skeleton's axes if it was flipped. Up to 3.4, a bone that inherits no
// scale still added rotations, and one that inherits no rotation had a rule of its own. No later pose expresses these.
import type { Matrix } from '../../../ports/index.js';
import { compareMinors, upgradedFrom } from '../../../versions/skeleton-version.js';

/** By `transformMode`: normal, onlyTranslation, noRotationOrReflection, noScale and noScaleOrReflection. */
const INHERITS_ROTATION = [true, false, false, true, true];
const INHERITS_SCALE = [true, false, true, false, false];
export const RADIANS = Math.PI / 180;

/** What a bone passes on to its children. */
interface Inherited {
  degrees: number;
  scaleX: number;
  scaleY: number;
  /** -1 where that axis is flipped. */
  signX: number;
  signY: number;
}

const NOTHING: Inherited = { degrees: 0, scaleX: 1, scaleY: 1, signX: 1, signY: 1 };

type LocalPose = [
  x: number,
  y: number,
  degrees: number,
  scaleX: number,
  scaleY: number,
  shearX: number,
  shearY: number,
];

export interface Bone {
  readonly parent: Bone | null;
  readonly data: { transformMode: number; length: number };
  readonly skeleton: { data: { version?: string } };
  readonly matrix: Matrix;
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
  /** The rotation after constraints. */
  readonly arotation: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly shearX: number;
  readonly shearY: number;
  /** `null` in an export of Spine 3.5 or later. */
  old?: (Inherited & { isSpine2: boolean }) | null;
  updateWorldTransformWith: (this: Bone, ...pose: LocalPose) => void;
}

/** An upgraded export of Spine 2 has a flip as a shear of half a turn, which a crossfade passes through. */
const signOf = (shear: number) => (Math.abs(shear) > 90 ? -1 : 1);

function setAxes(
  matrix: Matrix,
  { degrees, scaleX, scaleY, signX, signY }: Inherited,
  shearX = 0,
  shearY = 0,
): void {
  const [xAxis, yAxis] = [(degrees + shearX) * RADIANS, (degrees + 90 + shearY) * RADIANS];
  matrix.a = Math.cos(xAxis) * scaleX * signX;
  matrix.b = Math.sin(xAxis) * scaleX * signY;
  matrix.c = Math.cos(yAxis) * scaleY * signX;
  matrix.d = Math.sin(yAxis) * scaleY * signY;
}

/** Up to 3.4, a bone that inherits no rotation is stretched along the axes of each bone above it, root first. */
function stretchByAncestors(matrix: Matrix, bone: Bone): void {
  if (bone.parent && INHERITS_SCALE[bone.data.transformMode]) stretchByAncestors(matrix, bone.parent);
  const radians = bone.arotation * RADIANS;
  transform(matrix, bone.scaleX < 0 ? radians : -radians, bone.scaleX, bone.scaleY);
  transform(matrix, radians, 1, 1);
}

/** Turns a matrix's axes, and then scales them. */
function transform(matrix: Matrix, radians: number, scaleX: number, scaleY: number): void {
  const [cos, sin, { a, b, c, d }] = [Math.cos(radians), Math.sin(radians), matrix];
  matrix.a = (a * cos - b * sin) * scaleX;
  matrix.b = (a * sin + b * cos) * scaleY;
  matrix.c = (c * cos - d * sin) * scaleX;
  matrix.d = (c * sin + d * cos) * scaleY;
}

function oldStateOf({ skeleton }: Bone): Bone['old'] {
  const from = upgradedFrom(skeleton.data.version);
  return from && compareMinors(from, '3.5') < 0
    ? { ...NOTHING, isSpine2: compareMinors(from, '3.0') < 0 }
    : null;
}

/** Makes the `Bone` of our own 3.7 core pose an upgraded export as the Spine that wrote it did. */
export function poseOldBones({ prototype }: { prototype: object }): void {
  const { updateWorldTransformWith } = prototype as Bone;
  (prototype as Bone).updateWorldTransformWith = function (x, y, degrees, scaleX, scaleY, shearX, shearY) {
    updateWorldTransformWith.call(this, x, y, degrees, scaleX, scaleY, shearX, shearY);
    const world = this.old === undefined ? (this.old = oldStateOf(this)) : this.old;
    if (!world) return;

    const mode = this.data.transformMode;
    const parent = this.parent?.old ?? NOTHING;
    const scaled = INHERITS_SCALE[mode] ? parent : NOTHING;
    world.degrees = degrees + (INHERITS_ROTATION[mode] ? parent.degrees : 0);
    world.scaleX = scaleX * scaled.scaleX;
    world.scaleY = scaleY * scaled.scaleY;
    if (world.isSpine2) {
      world.signX = signOf(this.shearX) * parent.signX;
      world.signY = signOf(this.shearY) * parent.signY;
      setAxes(this.matrix, world);
    } else if (!INHERITS_SCALE[mode] || !INHERITS_ROTATION[mode]) {
      setAxes(this.matrix, { ...world, scaleX, scaleY }, shearX, shearY);
      if (INHERITS_SCALE[mode] && this.parent) stretchByAncestors(this.matrix, this.parent);
    }
  };
}
