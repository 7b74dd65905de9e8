import type { PointMap, Rig } from '../ports/index.js';
import { identity, viewMatrix } from './pose/bone-matrix.js';
import { contextOf } from './pose/rig-context.js';
import type * as spine from './spine-ts.js';

type ConstraintLists = Partial<
  Record<
    `${'ik' | 'transform' | 'path' | 'physics'}Constraints`,
    { bones?: spine.Bone[]; bone?: spine.Bone }[]
  >
>;

const matrix = /* @__PURE__ */ identity();

/** The root first. */
const ancestorsOf = ({ parent }: spine.Bone): spine.Bone[] =>
  parent ? [...ancestorsOf(parent), parent] : [];

function constrainedBones(skeleton: ConstraintLists): spine.Bone[] {
  const { ikConstraints, transformConstraints, pathConstraints, physicsConstraints } = skeleton;
  return [ikConstraints, transformConstraints, pathConstraints, physicsConstraints]
    .flatMap((list) => list ?? [])
    .flatMap(({ bones, bone }) => bones ?? bone ?? []);
}

/** Maps points of a rig's view into the space of a bone's `x` and `y`. Right inside a pose callback too. */
export function toParentSpace(rig: Rig, name: string): PointMap {
  const { core, display, pose } = contextOf(rig);
  const bone = display.skeleton.bones.find(({ data }) => data.name === name) as spine.Bone;
  const { parent } = bone;
  if (!parent) return ({ x, y }) => ({ x, y: -y });

  // Where no constraint moves the ancestors, they are placed alone, which spares a second pose of the whole skeleton.
  const ancestors = ancestorsOf(bone);
  const isConstrained = constrainedBones(display.skeleton as ConstraintLists).some((each) =>
    ancestors.includes(each),
  );
  const canPlaceAlone = !isConstrained && parent.updateWorldTransform !== undefined;
  return (point) => {
    pose.settle();
    if (canPlaceAlone) for (const each of ancestors) each.updateWorldTransform?.();
    else pose.settleWorld();
    const { a, b, c, d, tx, ty } = viewMatrix(core, parent, matrix);
    const determinant = a * d - b * c;
    // A parent scaled to nothing has one point, wherever the bone is.
    if (!determinant) return { x: core.dialect.localPose(bone).x, y: core.dialect.localPose(bone).y };
    const [x, y] = [point.x - tx, point.y - ty];
    return { x: (x * d - y * c) / determinant, y: (y * a - x * b) / determinant };
  };
}
