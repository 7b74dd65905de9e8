// The parts of a skeleton's JSON, from Spine 2 to 3.8, that an upgrade reads or rewrites.

export type Keyed<Value> = Record<string, Value>;

export interface Key {
  time?: number;
  curve?: string | number | number[];
  c2?: number;
  c3?: number;
  c4?: number;
  angle?: number;
  color?: string;
  /** Whether the bone is flipped, in a timeline of flips. */
  x?: number | boolean;
  y?: number | boolean;
}

export interface Bone {
  name: string;
  parent?: string;
  shearX?: number;
  shearY?: number;
  transform?: string;
  inheritScale?: boolean;
  inheritRotation?: boolean;
  flipX?: boolean;
  flipY?: boolean;
}

export interface Constraint {
  name: string;
  order?: number;
  bone?: string;
  bones?: string[];
}

export interface Attachment {
  type?: string;
  vertices?: number[];
  vertexCount?: number;
  ffd?: boolean;
  deform?: boolean;
  constantSpeed?: boolean;
  lengths?: number[];
}

/** By slot, then by name. */
export type Attachments = Keyed<Keyed<Attachment>>;

export interface Animation {
  bones?: Keyed<Keyed<Key[]>>;
  slots?: Keyed<Keyed<Key[]>>;
  /** By skin. */
  ffd?: Keyed<object>;
  deform?: Keyed<object>;
  paths?: object;
  path?: object;
}

export interface OldJson {
  skeleton?: object;
  bones?: Bone[];
  slots?: { additive?: boolean; blend?: string }[];
  ik?: Constraint[];
  transform?: Constraint[];
  path?: Constraint[];
  physics?: Constraint[];
  skins?: Keyed<Attachments> | { name: string; attachments?: Attachments }[];
  animations?: Keyed<Animation>;
}

export const animationsOf = ({ animations = {} }: OldJson) => Object.values(animations);

export function attachmentsOf({ skins = {} }: OldJson): Attachment[] {
  const bySkin = Array.isArray(skins) ? skins.map((skin) => skin.attachments ?? {}) : Object.values(skins);
  return bySkin.flatMap((slots) => Object.values(slots).flatMap((slot) => Object.values(slot)));
}

/** The keys of every timeline, however deep in an animation it lies. */
export function keysIn(part: unknown): Key[] {
  if (Array.isArray(part)) return part as Key[];
  return typeof part === 'object' && part ? Object.values(part).flatMap(keysIn) : [];
}
