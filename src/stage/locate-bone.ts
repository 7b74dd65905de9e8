import type { Point } from '../ports/index.js';
import type { Actor } from './actor.js';
import { poseForQuery } from './drawn-bounds.js';
import { bonePosition, unknownPart } from './rig-parts.js';

export interface BoneOptions {
  /** The units of the result: the element's own, which is the default, or the world's. */
  space?: 'local' | 'world';
}

interface BoneOwner extends Actor {
  /** Completes a bone's name to its path, and brings the transforms above its rig up to date. */
  findBone?(bone: string, spineId?: string): string;
}

/** The `bonePosition()` of an element: poses pending changes first, and warns of an unknown name. */
export function locateBone(
  actor: BoneOwner,
  bone: string,
  options?: BoneOptions,
  spineId?: string,
): Point | undefined {
  const space = options?.space ?? 'local';
  if (space !== 'local' && space !== 'world')
    throw new RangeError('bonePosition() takes "local" or "world" as its space.');
  poseForQuery(actor);
  const path = actor.findBone?.(bone, spineId) ?? bone;
  const position = bonePosition(actor, path);
  if (!position && actor.content) actor.listener?.warning?.(unknownPart(actor, 'bone', path));
  return position && space === 'world' ? actor.stage?.layers.toWorld(actor, position) : position;
}
