import { cached } from '../../shared/memo.js';
import { isBinarySkeleton } from '../../versions/skeleton-version.js';
import { ownBytes } from '../read-skeleton.js';
import type * as spine from '../spine-ts.js';

/** The constraints of an export's JSON, or of the data that a reader makes. Spine 4.3 lists every kind together. */
type Constraints = Partial<
  Record<'path' | 'physics' | 'pathConstraints' | 'physicsConstraints' | 'constraints', object[]>
>;

const answers = new WeakMap<object, boolean>();

/** Whether the JSON or the bytes of an export have a path or a physics constraint. See `solver-stand-ins.ts`. */
export function needsSolvers(classes: spine.SpineClasses, skeleton: object): boolean {
  return cached(answers, skeleton, () => {
    const lists: Constraints = isBinarySkeleton(skeleton) ? readUpToSkins(classes, skeleton) : skeleton;
    const { path = lists.pathConstraints, physics = lists.physicsConstraints, constraints } = lists;
    const isEither = (each: { type?: string }) =>
      /path|physics/.test(each.type ?? '') || 'positionMode' in each || 'step' in each;
    return Boolean(path?.length || physics?.length || constraints?.some(isEither));
  });
}

/** A `.skel` has its constraints before its skins, so this needs no atlas and reads little of the file. */
function readUpToSkins({ SkeletonBinary }: spine.SpineClasses, bytes: ArrayBuffer | Uint8Array): Constraints {
  let read = {};
  const readSkin = (_input: unknown, data: Constraints) => {
    read = data;
    throw new Error();
  };
  try {
    if (SkeletonBinary) Object.assign(new SkeletonBinary({}), { readSkin }).readSkeletonData(ownBytes(bytes));
  } catch {
    // A damaged file fails again when it is read whole, with a message.
  }
  return read;
}
