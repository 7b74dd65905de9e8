import type { Rect, SkeletonInfo } from '../ports/index.js';
import type * as spine from './spine-ts.js';

interface Constraints {
  /** 4.2 */
  physicsConstraints?: unknown[];
  /** 4.3 lists every kind together. */
  constraints?: object[];
}

const described = new WeakMap<spine.SkeletonData, SkeletonInfo>();

export function describe(classes: spine.SpineClasses, data: spine.SkeletonData): SkeletonInfo {
  const known = described.get(data);
  if (known) return known;

  const attachmentsOf = (skin: spine.Skin | null, slot: spine.SlotData) =>
    Object.values(skin?.attachments[slot.index] ?? {});
  const isPoint = (attachment: spine.Attachment) => attachment instanceof classes.PointAttachment;
  const isImage = (attachment: spine.Attachment) =>
    attachment instanceof classes.RegionAttachment || attachment instanceof classes.MeshAttachment;
  const { physicsConstraints = [], constraints = [] } = data as Constraints;
  const info: SkeletonInfo = {
    version: data.version || undefined,
    animations: new Map(data.animations.map(({ name, duration }) => [name, duration])),
    skins: data.skins.map(({ name }) => name),
    defaultSkinIsEmpty: data.slots.every((slot) => !attachmentsOf(data.defaultSkin, slot).length),
    defaultSkinDraws: data.slots.some((slot) => attachmentsOf(data.defaultSkin, slot).some(isImage)),
    bones: data.bones.map(({ name }) => name),
    slots: data.slots.map((slot) => ({
      name: slot.name,
      bone: slot.boneData.name,
      hasPoint: data.skins.some((skin) => attachmentsOf(skin, slot).some(isPoint)),
    })),
    hasPhysics: physicsConstraints.length > 0 || constraints.some((constraint) => 'step' in constraint),
    declaredBounds: declaredBounds(data),
  };
  described.set(data, info);
  return info;
}

/** Spine 3.7 writes a size and no place, which frames nothing. */
function declaredBounds({ x, y, width, height }: spine.SkeletonData): Rect | undefined {
  if (!width || !height || (x === undefined && y === undefined)) return undefined;
  return { x: x ?? 0, y: -(y ?? 0) - height, width, height };
}

/** Throws with the names that there are. */
export function findNamed<Item extends spine.Named>(
  items: readonly Item[],
  kind: string,
  name: string,
): Item {
  const found = items.find((item) => item.name === name);
  if (found) return found;
  const names = items.map((item) => `"${item.name}"`).join(', ');
  throw new Error(
    `The skeleton has no ${kind} "${name}". ${names ? `Use one of ${names}.` : 'It has none.'}`,
  );
}
