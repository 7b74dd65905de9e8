// Each step rewrites JSON in place, and leaves alone a part that already has the newer shape.
import { isRecord } from '../../shared/is-record.js';
import { compareMinors } from '../skeleton-version.js';
import { placeCurves } from './place-curves.js';
import { animationsOf, attachmentsOf, keysIn } from './old-json.js';
import type { Bone, Constraint, Key, Keyed, OldJson } from './old-json.js';

type Step = (json: OldJson, from: string) => void;

/** A shear of half a turn mirrors one axis. Spine 2 has no shear of its own, so it can stand for a flip. */
const FLIPPED = 180;

function flipsToShear(json: OldJson): void {
  for (const bone of json.bones ?? []) {
    if (bone.flipX) bone.shearX = FLIPPED;
    if (bone.flipY) bone.shearY = FLIPPED;
  }
  for (const { bones = {} } of animationsOf(json)) {
    for (const bone of json.bones ?? []) {
      const timelines = Object.hasOwn(bones, bone.name) ? bones[bone.name] : undefined;
      if (!timelines || !(timelines.flipX ?? timelines.flipY)) continue;
      timelines.shear = shearKeys(bone, timelines);
      delete timelines.flipX;
      delete timelines.flipY;
    }
  }
}

/** A flip's key is the flip itself, where a shear's is added to the setup pose. */
function shearKeys(bone: Bone, { flipX = [], flipY = [] }: Keyed<Key[]>): Key[] {
  const times = new Set([...flipX, ...flipY].map(({ time = 0 }) => time).sort((a, b) => a - b));
  const shearAt = (at: number, keys: Key[], axis: 'x' | 'y', setup = 0) => {
    const key = keys.findLast(({ time = 0 }) => time <= at);
    return key ? (key[axis] ? FLIPPED : 0) - setup : 0;
  };
  return Array.from(times, (time) => ({
    time,
    x: shearAt(time, flipX, 'x', bone.shearX),
    y: shearAt(time, flipY, 'y', bone.shearY),
    curve: 'stepped',
  }));
}

function additiveToBlend({ slots = [] }: OldJson): void {
  for (const slot of slots) if (slot.additive) slot.blend ??= 'additive';
}

function mergeMeshTypes(json: OldJson): void {
  for (const attachment of attachmentsOf(json)) {
    attachment.type &&= attachment.type.replace(/^(weighted|skinned)/, '');
    attachment.deform ??= attachment.ffd;
    if (attachment.type === 'boundingbox') attachment.vertexCount ??= (attachment.vertices?.length ?? 0) / 2;
  }
  for (const animation of animationsOf(json)) animation.deform ??= animation.ffd;
}

/** A transform constraint had one bone, and before 3.2 only moved it. */
function listConstrainedBones({ transform = [] }: OldJson, from: string): void {
  for (const constraint of transform) {
    if (constraint.bone === undefined) continue;
    constraint.bones = [constraint.bone];
    if (compareMinors(from, '3.2') < 0) Object.assign(constraint, { rotateMix: 0, scaleMix: 0, shearMix: 0 });
  }
}

function inheritFlagsToMode({ bones = [] }: OldJson): void {
  for (const bone of bones) {
    const { inheritScale = true, inheritRotation = true } = bone;
    if (!inheritRotation) bone.transform ??= inheritScale ? 'noRotationOrReflection' : 'onlyTranslation';
    else if (!inheritScale) bone.transform ??= 'noScaleOrReflection';
  }
}

/** Gives each constraint an `order` of its own. Ties run as in Spine 3.4: IK by depth, then paths, then transforms. */
function orderConstraints(json: OldJson): void {
  const { ik = [], path = [], transform = [], physics = [] } = json;
  const depths = new Map<string | undefined, number>();
  for (const { name, parent } of json.bones ?? []) depths.set(name, (depths.get(parent) ?? 0) + 1);
  const depthOf = ({ bones }: Constraint) => depths.get(bones?.[0]) ?? 0;
  const all = [...[...ik].sort((a, b) => depthOf(a) - depthOf(b)), ...path, ...transform, ...physics];
  all.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  all.forEach((constraint, order) => (constraint.order = order));
}

/** From 3.7 a fixed position grows with its path, by the path's `lengths`. Without `lengths`, the position stays fixed. */
function keepFixedPositions(json: OldJson, from: string): void {
  if (compareMinors(from, '3.7') >= 0) return;
  for (const attachment of attachmentsOf(json)) {
    if (attachment.type === 'path' && attachment.constantSpeed !== false) attachment.lengths = [];
  }
}

/** Other tools that write Spine's format, such as DragonBones, leave things that its readers do not expect. */
function tidyTimelines(json: OldJson): void {
  for (const animation of animationsOf(json)) {
    rename(animation, 'draworder', 'drawOrder');
    dropEmptyTimelines(animation);
    const { deform = {}, slots = {} } = animation;
    if (deform['']) deform.default ??= deform[''];
    delete deform[''];
    for (const { color, rgba = color } of Object.values(slots))
      for (const key of rgba ?? []) key.color ??= 'ffffffff';
    for (const key of keysIn(animation)) {
      const { curve } = key;
      const isCurve = Array.isArray(curve)
        ? curve.length >= 4
        : curve === 'stepped' || typeof curve === 'number';
      if (!isCurve) delete key.curve;
    }
  }
}

/** A timeline with no keys would make its animation's length NaN. */
function dropEmptyTimelines(part: object): void {
  for (const [name, inner] of Object.entries(part) as [string, unknown][]) {
    if (isRecord(inner)) dropEmptyTimelines(inner);
    else if (Array.isArray(inner) && !inner.length) Reflect.deleteProperty(part, name);
  }
}

function rename(part: object, from: string, to: string): void {
  if (from in part && !(to in part)) Reflect.set(part, to, Reflect.get(part, from));
  Reflect.deleteProperty(part, from);
}

/** A script may mix the names of Spine 3 and 4 in one file. */
function nameKeysAs(major: 3 | 4): Step {
  const [from, to] = major === 3 ? ([1, 0] as const) : ([0, 1] as const);
  const [angle, color] = [['angle', 'value'], ['color', 'rgba']] as const; // prettier-ignore
  return (json) => {
    for (const { bones = {}, slots = {} } of animationsOf(json)) {
      for (const { rotate = [] } of Object.values(bones))
        for (const key of rotate) rename(key, angle[from], angle[to]);
      for (const timelines of Object.values(slots)) rename(timelines, color[from], color[to]);
    }
  };
}

/** The reader of 3.7 has no default for an angle, and knows path timelines by their older name alone. */
function spellOutKeys(json: OldJson): void {
  for (const animation of animationsOf(json)) {
    animation.paths ??= animation.path;
    for (const key of keysIn(animation)) key.time ??= 0;
    for (const { rotate = [] } of Object.values(animation.bones ?? {}))
      for (const key of rotate) key.angle ??= 0;
  }
}

function listSkins(json: OldJson): void {
  const { skins = [] } = json;
  if (Array.isArray(skins)) return;
  json.skins = Object.entries(skins).map(([name, attachments]) => ({ name, attachments }));
}

function spreadCurves(json: OldJson): void {
  for (const animation of animationsOf(json)) {
    animation.path ??= animation.paths;
    for (const key of keysIn(animation)) {
      if (!Array.isArray(key.curve)) continue;
      const [curve, c2, c3, c4] = key.curve;
      Object.assign(key, { curve, c2, c3, c4 });
    }
  }
}

/** These mean the same to every core. */
const COMMON_STEPS: readonly Step[] = [additiveToBlend, mergeMeshTypes, inheritFlagsToMode, orderConstraints];

const STEPS_TO_3_7: readonly Step[] = [
  ...COMMON_STEPS,
  flipsToShear,
  listConstrainedBones,
  keepFixedPositions,
  nameKeysAs(3),
  tidyTimelines,
  spellOutKeys,
];

/** The steps that make JSON fit a minor, but for the pre-passes between the minors of Spine 4. */
export function stepsTo(minor: string): readonly Step[] {
  if (minor === '3.7') return STEPS_TO_3_7;
  return minor === '3.8'
    ? [...STEPS_TO_3_7, listSkins, spreadCurves]
    : [...COMMON_STEPS, listSkins, nameKeysAs(4), tidyTimelines, placeCurves];
}
