import type { Point } from '../../src/ports/index.js';
import { RootMotion } from '../../src/spine/blending/root-motion.js';
import { unknownPart } from '../../src/stage/rig-parts.js';
import { bindToRig } from '../features/rig-binding.js';
import type { AnimOwner } from './owner.js';

/** Moves the element by the travel of the bone that `root-motion` names. */
export function start(owner: AnimOwner, signal: AbortSignal): () => void {
  const { actor } = owner;

  function move(travel: Point): void {
    const [from, to] = [actor.placement.toParent({ x: 0, y: 0 }), actor.placement.toParent(travel)];
    // Setting an axis would stop a tween on it.
    if (Math.abs(to.x - from.x) > 1e-9) owner.x += to.x - from.x;
    if (Math.abs(to.y - from.y) > 1e-9) owner.y += to.y - from.y;
  }

  return bindToRig(
    owner,
    signal,
    () => owner.rootMotion.trim(),
    (rig, text) => {
      // A bone's own name may end in " x".
      const [, bone = text, axis] = (!rig?.bone(text) && /^(.+?)\s+([xy])$/.exec(text)) || [];
      if (rig?.bone(bone))
        return new RootMotion(rig, bone, axis ? [axis as 'x' | 'y'] : ['x', 'y'], move).destroy;
      if (!owner.awaitsSource) owner.warn(unknownPart(actor, 'bone', bone));
      return undefined;
    },
  );
}
