/**
 * A part of a skeleton's JSON, and the minors that write it. In a path, `*` is any key, and a last step of `!time`
 * finds an object with no `time`. A last step of `=pattern` finds a text or a number that starts with the pattern.
 */
export type FormatSign = readonly [path: string, minors: RegExp];

/** Oldest first. */
export const CORE_MINORS = ['3.7', '3.8', '4.0', '4.1', '4.2', '4.3'];

const BONE_KEYS = 'animations.*.bones.*.*';
const CURVES = 'animations.*.*.*.*.*.curve';

/** Parts that only the cores of those minors read. */
export const BINDING_SIGNS: readonly FormatSign[] = [
  ['skins.length', /3.8|^4/],
  [`${BONE_KEYS}.0.!time`, /3.8|^4/],
  [`${BONE_KEYS}.*.c3`, /3.8/],
  [`${BONE_KEYS}.*.angle`, /^3/],
  ['animations.*.slots.*.color', /^3/],
  [`${BONE_KEYS}.*.value`, /^4/],
  [`${BONE_KEYS}.*.curve.7`, /^4/],
  ['animations.*.slots.*.rgba', /^4/],
  ['animations.*.attachments', /4.[123]/],
  ['bones.*.inherit', /4.[23]/],
  ['physics.0', /4.2/],
  ...['ik.0', 'transform.0', 'path.0'].map((path) => [path, /^3|4.[012]/] as const),
  ['constraints.0', /4.3/],
];

/** Parts that an upgrade rewrites for later minors. */
const OUTDATED_SIGNS: readonly FormatSign[] = [
  ['skins.!length', /3.7/],
  [`${BONE_KEYS}.*.curve.0`, /3.7|^4/],
  ['animations.*.paths', /3.7/],
  ['animations.*.deform', /^3|4.0/],
  ['bones.*.transform', /^3|4.[01]/],
  ['animations.*.ffd', /^2/],
  ['animations.*.draworder', /^3/],
  ['slots.*.additive', /^2/],
  ['bones.*.inheritRotation', /^2/],
  ['bones.*.inheritScale', /^2/],
  ...['skins.*.*.*', 'skins.*.attachments.*.*'].map(
    (path) => [`${path}.type.=skinned|weighted`, /^2/] as const,
  ),
  ['skins.*.attachments.*.*.deform', /^3|4.0/],
  // What scripts write, and a core turns into NaN: no keys, a curve by name, or one of Spine 3 among keys of 4.
  ...[BONE_KEYS, 'animations.*.slots.*.*', 'animations.*.drawOrder', 'animations.*.events'].map(
    (path) => [`${path}.!0`, /^2/] as const,
  ),
  [`${CURVES}.=(?!stepped)[a-z]`, /3.7/],
  [`${CURVES}.=[-\\d]`, /^3/],
  ...['translate', 'scale', 'rgba'].map((name) => [`animations.*.*.*.${name}.*.curve.!7`, /^3/] as const),
];

export function holds(value: unknown, path: readonly string[], depth = 0): boolean {
  const step = path[depth];
  if (step === undefined) return value !== undefined;
  if (typeof value !== 'object')
    return step[0] === '=' && value !== undefined && RegExp(`^(${step.slice(1)})`).test(value as string);
  if (!value) return false;
  if (step[0] === '!') return !(step.slice(1) in value);
  const inner = step === '*' ? Object.values(value) : [(value as Record<string, unknown>)[step]];
  return inner.some((part) => holds(part, path, depth + 1));
}

/** Whether JSON shows none of the `signs` that rule out a minor. */
export function fitsMinor(json: object, minor: string, signs: readonly FormatSign[]): boolean {
  return signs.every(([path, minors]) => minors.test(minor) || !holds(json, path.split('.')));
}

/** Up to 4.2, a core runs the first constraint for each `order` from 0 to their count, and skips the rest. */
function runsEveryConstraint(json: object): boolean {
  const { ik, transform, path, physics } = json as Record<string, ({ order?: unknown } | null)[] | undefined>;
  const orders = [ik, transform, path, physics].flatMap((list) => list ?? []).map((each) => each?.order ?? 0);
  return orders.every((_, order) => orders.includes(order));
}

/** Whether the core of a minor would misread some JSON as it is. */
export function needsUpgrade(json: object, minor: string): boolean {
  return !fitsMinor(json, minor, [...BINDING_SIGNS, ...OUTDATED_SIGNS]) || !runsEveryConstraint(json);
}
