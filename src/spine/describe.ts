import type { Rect, SkeletonInfo } from '../ports/index.js';
import { cached } from '../shared/memo.js';
import { hasArt, isActiveIn, keyTimes, shownNames } from './keys.js';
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
  const isImage = (attachment?: spine.Attachment): attachment is spine.Attachment =>
    attachment instanceof classes.RegionAttachment || attachment instanceof classes.MeshAttachment;
  const hasImage = (skin: spine.Skin | null, slot: spine.SlotData) => attachmentsOf(skin, slot).some(isImage);
  const namesByAnimation = new Map<string | undefined, (string | null)[][]>();
  const { physicsConstraints = [], constraints = [] } = data as Constraints;
  let areas: string[] | undefined;
  const info: SkeletonInfo = {
    version: data.version || undefined,
    animations: new Map(data.animations.map(({ name, duration }) => [name, duration])),
    skins: data.skins.map(({ name }) => name),
    defaultSkinDraws: data.slots.some((slot) => hasImage(data.defaultSkin, slot)),
    countShown(name, animations, readsPixels) {
      const skin = name === undefined ? null : findNamed(data.skins, 'skin', name);
      const poses = (animations.length ? animations : [undefined]).map((animation) =>
        cached(namesByAnimation, animation, () =>
          shownNames(
            data,
            data.animations.find(({ name }) => name === animation),
          ),
        ),
      );
      const shows = ({ index }: spine.SlotData, name: string | null) => {
        const image =
          skin?.attachments[index]?.[name ?? ''] ?? data.defaultSkin?.attachments[index]?.[name ?? ''];
        return isImage(image) && (!readsPixels || hasArt(image));
      };
      return data.slots.filter(
        (slot) =>
          isActiveIn(skin, slot) && poses.some((pose) => pose[slot.index]?.some((name) => shows(slot, name))),
      ).length;
    },
    keyTimes: (animation) => keyTimes(findNamed(data.animations, 'animation', animation)),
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
    get areas() {
      return (areas ??= data.slots.flatMap((slot) =>
        data.skins
          .flatMap((skin) => attachmentsOf(skin, slot))
          .flatMap((each) => (each instanceof classes.BoundingBoxAttachment ? [each.name, slot.name] : [])),
      ));
    },
    hasPhysics: physicsConstraints.length > 0 || constraints.some((constraint) => 'step' in constraint),
    declaredBounds: declaredBounds(data),
  };
  described.set(data, info);
  return info;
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
