import { isRecord } from '../../src/shared/is-record.js';
import type { Selection } from '../headless/takes.js';

type Json = Record<string, unknown>;
/** By slot, then by name. */
type Attachments = Record<string, Record<string, Json>>;

interface SkeletonJson {
  skeleton?: Json;
  bones?: Json[];
  slots?: Json[];
  constraints?: Json[];
  /** Before 3.8, by name. */
  skins?: { name: string; attachments?: Attachments; color?: string }[] | Record<string, Attachments>;
  animations?: Record<string, Json>;
}

/** What each version calls the timelines that are listed by skin. */
const BY_SKIN = ['ffd', 'deform', 'attachments'];
const SHAPES = ['boundingbox', 'path', 'point', 'clipping'];

function drop(json: Json | undefined, ...keys: string[]): void {
  for (const key of keys) if (json) Reflect.deleteProperty(json, key);
}

function skinsOf({ skins = [] }: SkeletonJson): Map<string, Attachments> {
  return new Map(
    Array.isArray(skins)
      ? skins.map((skin) => [skin.name, (skin.attachments ??= {})])
      : Object.entries(skins),
  );
}

const attachmentsIn = (skin: Attachments) =>
  Object.entries(skin).flatMap(([slot, named]) =>
    Object.entries(named).map(([key, json]) => ({ slot, key, json })),
  );

const timelinesBySkin = ({ animations = {} }: SkeletonJson) =>
  Object.values(animations).flatMap((animation) =>
    BY_SKIN.map((key) => animation[key]).filter(isRecord),
  ) as Record<string, Attachments>[];

/** What Spine exports as "nonessential". `fps` stays, because a timeline counts frames by it. */
function dropEditorData(json: SkeletonJson): void {
  drop(json.skeleton, 'images', 'audio');
  for (const bone of json.bones ?? []) drop(bone, 'color', 'icon', 'iconSize', 'iconRotation', 'visible');
  for (const slot of json.slots ?? []) drop(slot, 'visible');
  if (Array.isArray(json.skins)) for (const skin of json.skins) drop(skin, 'color');
  for (const { json: attachment } of [...skinsOf(json).values()].flatMap(attachmentsIn)) {
    drop(attachment, 'edges', ...(SHAPES.includes(attachment.type as string) ? ['color'] : []));
  }
}

/** A linked mesh borrows its shape from a mesh that may be in a dropped skin. That mesh moves, with its timelines. */
function adoptParents(json: SkeletonJson, isKept: (skin: string) => boolean): void {
  const skins = skinsOf(json);
  const adopters = new Map<Json, string>();
  for (const [name, skin] of skins) {
    for (const { slot: ownSlot, key, json: mesh } of isKept(name) ? attachmentsIn(skin) : []) {
      // Spine 4.3 calls the parent the source, and lets it lie in another slot.
      const link = 'source' in mesh ? 'source' : 'parent';
      const { skin: from, slot = ownSlot, [link]: parentKey } = mesh as Record<string, string | undefined>;
      const parent = from && parentKey && !isKept(from) ? skins.get(from)?.[slot]?.[parentKey] : undefined;
      if (!parent || !from || !parentKey) continue;
      const moved = `${from}/${parentKey}`;
      if (!adopters.has(parent)) {
        adopters.set(parent, name);
        // It is never shown, so it takes the image of the mesh that needs it, and its own is dropped.
        (skin[slot] ??= {})[moved] = {
          ...parent,
          path: mesh.path ?? mesh.name ?? key,
          sequence: mesh.sequence,
        };
        for (const bySkin of timelinesBySkin(json)) {
          const timelines = bySkin[from]?.[slot]?.[parentKey];
          if (timelines) ((bySkin[name] ??= {})[slot] ??= {})[moved] = timelines;
        }
      }
      Object.assign(mesh, { skin: adopters.get(parent), [link]: moved });
    }
  }
}

/** A copy of a skeleton's JSON, of any version, with no editor data and only some of its animations and skins. */
export function pruneJson(original: object, { animations, skins }: Selection): object {
  const json = structuredClone(original) as SkeletonJson;
  dropEditorData(json);
  if (animations) {
    // A slider of Spine 4.3 poses by an animation.
    const kept = [...animations, ...(json.constraints ?? []).map(({ animation }) => animation)];
    drop(json.animations, ...Object.keys(json.animations ?? {}).filter((name) => !kept.includes(name)));
  }
  if (skins) {
    const isKept = (name: string) => name === 'default' || skins.includes(name);
    const dropped = [...skinsOf(json).keys()].filter((name) => !isKept(name));
    adoptParents(json, isKept);
    for (const bySkin of timelinesBySkin(json)) drop(bySkin, ...dropped);
    if (Array.isArray(json.skins)) json.skins = json.skins.filter(({ name }) => isKept(name));
    else drop(json.skins, ...dropped);
  }
  return json;
}
