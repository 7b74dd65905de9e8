import type { Rect, SkeletonInfo } from '../ports/index.js';
import { warningsOfData } from './read-skeleton.js';
import type * as spine from './spine-ts.js';

interface Constraints {
  /** 4.2 */
  physicsConstraints?: unknown[];
  /** 4.3 lists every kind together. */
  constraints?: object[];
}

interface Regions {
  region?: unknown;
  sequence?: { regions: unknown[] } | null;
}

const described = new WeakMap<spine.SkeletonData, SkeletonInfo>();

export function describe(classes: spine.SpineClasses, data: spine.SkeletonData): SkeletonInfo {
  const known = described.get(data);
  if (known) return known;

  const attachmentsOf = (skin: spine.Skin | null, slot: spine.SlotData) =>
    Object.values(skin?.attachments[slot.index] ?? {});
  const isPoint = (attachment: spine.Attachment) => attachment instanceof classes.PointAttachment;
  const isImage = (attachment?: spine.Attachment) =>
    attachment instanceof classes.RegionAttachment || attachment instanceof classes.MeshAttachment;
  const hasImage = (skin: spine.Skin | null, slot: spine.SlotData) => attachmentsOf(skin, slot).some(isImage);
  const showsImage = (skin: spine.Skin | null, { index, attachmentName }: spine.SlotData) =>
    isImage(skin?.attachments[index]?.[attachmentName ?? '']);
  const { physicsConstraints = [], constraints = [] } = data as Constraints;
  const info: SkeletonInfo = {
    version: data.version || undefined,
    animations: new Map(data.animations.map(({ name, duration }) => [name, duration])),
    skins: data.skins.map(({ name }) => name),
    defaultSkinIsEmpty: data.slots.every((slot) => !attachmentsOf(data.defaultSkin, slot).length),
    defaultSkinDraws: data.slots.some((slot) => hasImage(data.defaultSkin, slot)),
    usualSkin: skinThatFills(data, showsImage) ?? skinThatFills(data, hasImage),
    hasImages: data.skins.some((skin) => data.slots.some((slot) => hasImage(skin, slot))),
    warnings: warningsOfData.get(data) ?? [],
    regionsOf(name) {
      const skin = findNamed(data.skins, 'skin', name);
      const images = data.slots.flatMap((slot) => attachmentsOf(skin, slot).filter(isImage)) as Regions[];
      return images.flatMap(({ sequence, region }) => sequence?.regions ?? [region]);
    },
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

/** The first skin that fills many more slots: against the default skin, and against the fullest of the others. */
function skinThatFills(
  { skins, defaultSkin, slots }: spine.SkeletonData,
  fills: (skin: spine.Skin | null, slot: spine.SlotData) => boolean,
): string | undefined {
  const empty = slots.filter((slot) => !fills(defaultSkin, slot));
  const added = skins.map((skin) => empty.filter((slot) => fills(skin, slot)).length);
  const most = added.reduce((a, b) => Math.max(a, b), 0);
  return skins[added.findIndex((count) => count * 2 > slots.length - empty.length && count * 3 >= most)]
    ?.name;
}

/** Spine 3.7 writes a size and no place, and a skeleton with nothing to measure may have 1 x 1. Neither is a frame. */
function declaredBounds({ x, y, width = 0, height = 0 }: spine.SkeletonData): Rect | undefined {
  if (!(width >= 2 && height >= 2) || (x === undefined && y === undefined)) return undefined;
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
