// Before Spine 3.7, the space between bones on a path followed their scale by other rules.
import type { Matrix } from '../../../ports/index.js';
import { compareMinors, upgradedFrom } from '../../../versions/skeleton-version.js';

const LENGTH_SPACING = 0;
const CHAIN_SCALE = 2;

interface PathConstraint {
  readonly data: { spacingMode: number; rotateMode: number };
  readonly bones: { data: { length: number }; matrix: Matrix }[];
  readonly target: { bone: { skeleton: { data: { version?: string } } } };
  readonly spacing: number;
  /** The space before each bone, which `computeWorldPositions` reads. */
  readonly spaces: number[];
  /** The minor whose rules apply, or `null` for those of 3.7. */
  oldMinor?: string | null;
  computeWorldPositions: (this: PathConstraint, ...args: unknown[]) => unknown;
}

function spaceAfter(constraint: PathConstraint, index: number, minor: string): number {
  const { data, bones, spacing } = constraint;
  const { data: bone, matrix } = bones[index] as PathConstraint['bones'][number];
  const scale = Math.hypot(matrix.a, matrix.b);
  const isByLength = data.spacingMode === LENGTH_SPACING;
  if (compareMinors(minor, '3.5') < 0)
    return isByLength ? Math.max(0, bone.length * scale + spacing) : spacing;
  if (!isByLength && data.rotateMode !== CHAIN_SCALE) return spacing;
  return bone.length && ((isByLength ? bone.length : 0) + spacing) * scale;
}

/** Makes the `PathConstraint` of our own 3.7 core space the bones of an upgraded export as its Spine did. */
export function spaceOldPaths({ prototype }: { prototype: object }): void {
  const { computeWorldPositions } = prototype as PathConstraint;
  (prototype as PathConstraint).computeWorldPositions = function (...args) {
    if (this.oldMinor === undefined) {
      const from = upgradedFrom(this.target.bone.skeleton.data.version);
      this.oldMinor = from && compareMinors(from, '3.7') < 0 ? from : null;
    }
    for (let at = 1; this.oldMinor && at < this.spaces.length; at++)
      this.spaces[at] = spaceAfter(this, at - 1, this.oldMinor);
    return computeWorldPositions.apply(this, args);
  };
}
