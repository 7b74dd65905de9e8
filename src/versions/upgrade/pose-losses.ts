import { compareMinors } from '../skeleton-version.js';
import { animationsOf, attachmentsOf, lineages, type Bone, type OldJson } from './old-json.js';

const ATTACHMENT_TYPES = ['region', 'boundingbox', 'mesh', 'linkedmesh', 'path', 'point', 'clipping'];
/** Less than this does not show. */
const UNEVEN = 0.1;

const isUneven = (x = 1, y = 1) => x < 0 || Math.abs(x - y) > UNEVEN * Math.abs(x);

/** What our cores pose otherwise than the minor that wrote some upgraded JSON did. Each is part of a sentence. */
export function poseLosses(json: OldJson, from: string): string[] {
  const lineageOf = lineages(json);
  const keysOf = ({ name }: Bone, timeline: string) =>
    animationsOf(json).flatMap(({ bones }) => bones?.[name]?.[timeline] ?? []);
  const distorts = (bone: Bone) =>
    isUneven(bone.scaleX, bone.scaleY) ||
    keysOf(bone, 'scale').some(({ x, y }) => isUneven(Number(x), Number(y)));
  const flips = (bone: Bone) => Boolean(bone.flipX ?? bone.flipY) || keysOf(bone, 'shear').length > 0;

  const losses = [...new Set(attachmentsOf(json).map(({ type = 'region' }) => type))]
    .filter((type) => !ATTACHMENT_TYPES.includes(type))
    .map((type) => `attachments of the type "${type}" are left out`);
  if (compareMinors(from, '3.0') < 0) {
    for (const { name, bones = [] } of json.ik ?? []) {
      const lineage = lineageOf(bones.at(-1));
      if (lineage.slice(1).some(distorts) || lineage.slice(0, bones.length).some(flips))
        losses.push(`the IK constraint "${name}" bends flipped or unevenly scaled bones another way`);
    }
  } else {
    for (const { name, parent, inheritScale = true, inheritRotation = true } of json.bones ?? []) {
      if (inheritScale && !inheritRotation && lineageOf(parent).some(distorts))
        losses.push(`the bone "${name}" inherits a mirrored or uneven scale without its rotation`);
    }
  }
  return losses;
}
