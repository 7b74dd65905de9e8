import type { Point } from '../ports/index.js';
import type { Actor } from './actor.js';
import { bonePosition, unknownPart } from './rig-parts.js';

interface BoneOwner extends Actor {
  /** Completes a bone's name to its path, and brings the transforms above its rig up to date. */
  findBone?(bone: string, spineId?: string): string;
}

/** The `bonePosition()` of an element: poses pending changes first, and warns of an unknown name. */
export function locateBone(actor: BoneOwner, bone: string, spineId?: string): Point | undefined {
  if (actor.stage?.dirty && !actor.stage.posing) actor.pose();
  const path = actor.findBone?.(bone, spineId) ?? bone;
  const position = bonePosition(actor, path);
  if (!position && actor.content) actor.listener?.warning?.(unknownPart(actor, 'bone', path));
  return position;
}
