// The runtime types of a Pixi 4 game. pixi-spine 1 has only global declarations, which a module cannot import.
import type { Point, Texture } from '../ports/index.js';
import type { Color, Named } from '../spine/spine-ts.js';

export type Spine38Color = Color;

interface Transform extends Point {
  rotation: number;
  scaleX: number;
  scaleY: number;
}

export interface Spine38BoneData extends Named, Transform {
  index: number;
  parent: Spine38BoneData | null;
  length: number;
}

export interface Spine38Bone extends Transform {
  data: Spine38BoneData;
  parent: Spine38Bone | null;
  children: Spine38Bone[];
  active: boolean;
  readonly worldX: number;
  readonly worldY: number;
  setToSetupPose(): void;
}

export interface Spine38SlotData extends Named {
  index: number;
  boneData: Spine38BoneData;
  attachmentName: string | null;
}

export interface Spine38Slot {
  data: Spine38SlotData;
  bone: Spine38Bone;
  color: Spine38Color;
  attachment: Named | null;
  getAttachment(): Named | null;
  setAttachment(attachment: Named | null): void;
  setToSetupPose(): void;
}

export interface Spine38TextureRegion {
  texture: Texture;
  readonly width: number;
  readonly height: number;
}

export interface Spine38RegionAttachment extends Named, Transform {
  region: Spine38TextureRegion | null;
  width: number;
  height: number;
}

export interface Spine38MeshAttachment extends Named {
  region: Spine38TextureRegion | null;
  vertices: ArrayLike<number>;
  triangles: number[];
  hullLength: number;
}

export interface Spine38IkConstraint {
  data: Named;
  target: Spine38Bone;
  mix: number;
  softness: number;
  bendDirection: number;
}

export interface Spine38TransformConstraint extends Record<
  `${'rotate' | 'translate' | 'scale' | 'shear'}Mix`,
  number
> {
  data: Named;
  target: Spine38Bone;
}

export interface Spine38PathConstraint extends Record<
  'position' | 'spacing' | 'rotateMix' | 'translateMix',
  number
> {
  data: Named;
  target: Spine38Slot;
}

export interface Spine38Timeline {
  getPropertyId(): number;
}

export interface Spine38Animation extends Named {
  duration: number;
  timelines: Spine38Timeline[];
}

export interface Spine38SkeletonData {
  version: string | null;
  bones: Spine38BoneData[];
  slots: Spine38SlotData[];
  skins: Named[];
  animations: Spine38Animation[];
  findAnimation(name: string): Spine38Animation | null;
  findSkin(name: string): Named | null;
}

export interface Spine38Skeleton {
  data: Spine38SkeletonData;
  bones: Spine38Bone[];
  slots: Spine38Slot[];
  drawOrder: Spine38Slot[];
  ikConstraints: Spine38IkConstraint[];
  transformConstraints: Spine38TransformConstraint[];
  pathConstraints: Spine38PathConstraint[];
  color: Spine38Color;
  findBone(name: string): Spine38Bone | null;
  findSlot(name: string): Spine38Slot | null;
  setSkinByName(name: string): void;
  setAttachment(slot: string, attachment?: string): void;
  setToSetupPose(): void;
  setBonesToSetupPose(): void;
  setSlotsToSetupPose(): void;
  updateWorldTransform(): void;
}

export interface Spine38TrackEntry {
  animation: Spine38Animation;
  loop: boolean;
  trackTime: number;
  timeScale: number;
}

export interface Spine38AnimationState {
  tracks: (Spine38TrackEntry | null)[];
  timeScale: number;
  setAnimation(track: number, name: string, loop: boolean): Spine38TrackEntry;
  addAnimation(track: number, name: string, loop: boolean, delay: number): Spine38TrackEntry;
  clearTrack(track: number): void;
  update(seconds: number): void;
  apply(skeleton: Spine38Skeleton): boolean;
}

export interface Spine38TextureAtlas {
  pages: Named[];
  findRegion(name: string): Spine38TextureRegion | null;
}

export type Spine38TextureLoader = (page: string, done: (baseTexture: object | null) => void) => void;

export interface Spine38SkeletonReader<Source> {
  scale: number;
  readSkeletonData(source: Source): Spine38SkeletonData;
}

/** `PIXI.spine.core` */
export interface Spine38Core {
  TextureAtlas: new (text: string, load: Spine38TextureLoader) => Spine38TextureAtlas;
  AtlasAttachmentLoader: new (atlas: Spine38TextureAtlas) => object;
  SkeletonJson: new (loader: object) => Spine38SkeletonReader<object | string>;
  SkeletonBinary: new (loader: object) => Spine38SkeletonReader<Uint8Array>;
}
