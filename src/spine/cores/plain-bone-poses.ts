import type { WorldPose } from '../dialects/dialect.js';
import { INHERITS_ALL, placeOnParent } from './plain-bones.js';

interface PlainBone
  extends WorldPose, Record<'x' | 'y' | 'rotation' | `${'scale' | 'shear'}${'X' | 'Y'}`, number> {
  readonly bone: { parent: { appliedPose: PlainBone } | null };
  readonly inherit: number;
  /** The numbers of the updates in which the local pose last went stale, and the world transform was last computed. */
  readonly local: number;
  world: number;
  updateWorldTransform: (this: PlainBone, skeleton: { _update: number }) => void;
}

/** For the `BonePose` of our own copy of spine-core 4.3. */
export function speedUpBonePoses({ prototype }: { prototype: object }): void {
  const { updateWorldTransform } = prototype as PlainBone;
  (prototype as PlainBone).updateWorldTransform = function (skeleton) {
    const { parent } = this.bone;
    const isPlain = this.inherit === INHERITS_ALL && this.shearX === 0 && this.shearY === 0;
    if (!parent || !isPlain || this.local === skeleton._update)
      return updateWorldTransform.call(this, skeleton);
    this.world = skeleton._update;
    placeOnParent(this, parent.appliedPose, this.x, this.y, this.rotation, this.scaleX, this.scaleY);
  };
}
