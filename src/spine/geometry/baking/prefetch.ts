import type { Dialect } from '../../dialects/dialect.js';
import type * as spine from '../../spine-ts.js';

/** Spread over a bone's numbers, each of which is an allocation of its own. No core has them all. */
type BoneNumbers = Partial<Record<'shearY' | 'ascaleY' | 'd' | 'worldX', number>> & { x: number };

/** Keeps the compiler from dropping the reads. */
const sink = /* @__PURE__ */ new Float64Array(1);

/**
 * Brings a skeleton into the processor's cache. A core would wait on memory for one bone after another, and in a tight
 * loop those waits overlap. With hundreds of skeletons that saves a fifth of a frame.
 */
export function prefetch(dialect: Dialect, skeleton: spine.Skeleton): void {
  let sum = 0;
  for (const bone of skeleton.bones) {
    const { x, shearY = 0, ascaleY = 0, d = 0, worldX = 0 }: BoneNumbers = dialect.localPose(bone);
    sum += x + shearY + ascaleY + d + worldX;
  }
  for (const slot of skeleton.slots) {
    const { r, a } = dialect.slotPose(slot).color;
    sum += r + a;
  }
  sink[0] = sum;
}
