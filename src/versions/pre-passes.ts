import { mapValues } from '../shared/map-values.js';
import { isBinarySkeleton } from './skeleton-version.js';
import type { Keyed } from './upgrade/old-json.js';

export type PrePassId = '4.0->4.1' | '4.1->4.2';

/** Rewrites one minor's JSON so that the next minor's runtime reads all of it. */
export interface PrePass {
  readonly id: PrePassId;
  readonly from: string;
  readonly to: string;
  readonly description: string;
  /** Returns a rewritten copy, sharing what did not change. */
  apply(json: object): object;
}

/** The parts of a skeleton's JSON that differ between minors. */
interface VersionedJson {
  bones?: { transform?: unknown; inherit?: unknown }[];
  skins?: { attachments?: Keyed<Keyed<{ deform?: unknown }>> }[];
  animations?: Keyed<{ deform?: Keyed<Keyed<Keyed<unknown>>> }>;
}

function deformToAttachments(json: VersionedJson): VersionedJson {
  if (!json.animations) return json;
  const animations = mapValues(json.animations, (animation) => {
    if (!animation.deform) return animation;
    const attachments = mapValues(animation.deform, (skin) =>
      mapValues(skin, (slot) => mapValues(slot, (deform) => ({ deform }))),
    );
    return { ...animation, attachments };
  });
  return { ...json, animations };
}

/** A linked mesh's flag for following the keys of its parent. */
function deformToTimelines(json: VersionedJson): VersionedJson {
  if (!json.skins) return json;
  const skins = json.skins.map((skin) => ({
    ...skin,
    attachments: mapValues(skin.attachments ?? {}, (slot) =>
      mapValues(slot, (mesh) => (mesh.deform === undefined ? mesh : { timelines: mesh.deform, ...mesh })),
    ),
  }));
  return { ...json, skins };
}

function transformToInherit(json: VersionedJson): object {
  if (!json.bones) return json;
  const bones = json.bones.map((bone) =>
    bone.transform === undefined || bone.inherit !== undefined ? bone : { ...bone, inherit: bone.transform },
  );
  return { ...json, bones };
}

/** Oldest first. They chain: a 4.0 export reaches a 4.2 runtime through both. */
export const PRE_PASSES: readonly PrePass[] = [
  {
    id: '4.0->4.1',
    from: '4.0',
    to: '4.1',
    description: 'animation "deform" becomes "attachments", and linked mesh "deform" becomes "timelines"',
    apply: (json) => deformToTimelines(deformToAttachments(json)),
  },
  {
    id: '4.1->4.2',
    from: '4.1',
    to: '4.2',
    description: 'bone "transform" becomes "inherit"',
    apply: transformToInherit,
  },
];

/** Runs pre-passes, in order, on parsed JSON. The input and its version string stay as they are. */
export function applyPrePasses(skeleton: object, ids: readonly PrePassId[]): object {
  return ids.reduce((json, id) => {
    const pass = PRE_PASSES.find((candidate) => candidate.id === id);
    if (!pass) {
      throw new Error(`There is no pre-pass "${id}". Use ${PRE_PASSES.map(({ id }) => id).join(' or ')}.`);
    }
    if (isBinarySkeleton(json)) throw new Error(`The pre-pass ${id} rewrites JSON, and was given a .skel.`);
    return pass.apply(json);
  }, skeleton);
}
