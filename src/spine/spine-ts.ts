/**
 * Every runtime is a port of spine-ts. These are the parts of it that they all share, from 3.7 to 4.3;
 * `Dialect` reaches the rest.
 */

export interface Named {
  readonly name: string;
}

export interface Color {
  r: number;
  g: number;
  b: number;
  a: number;
}

/** A part of an atlas, as the attachments of one runtime hold it. */
export type Region = object;

export type Attachment = Named;

export interface RegionAttachment extends Attachment {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  readonly width: number;
  readonly height: number;
  readonly color: Color;
}

export interface VertexAttachment extends Attachment {
  readonly worldVerticesLength: number;
}

export interface MeshAttachment extends VertexAttachment {
  readonly triangles: ArrayLike<number>;
  /** From 0 to 1 across its image before packing. */
  readonly regionUVs: ArrayLike<number>;
  readonly color: Color;
}

export interface ClippingAttachment extends VertexAttachment {
  readonly endSlot: SlotData | null;
  /** Since 4.3: hides what is inside. */
  readonly inverse?: boolean;
  /** Since 4.3: clips by the convex hull of its vertices, as an inverse one always does. */
  readonly convex?: boolean;
}

export interface Skin extends Named {
  /** By slot index, then by name. */
  readonly attachments: (Record<string, Attachment> | undefined)[];
  /** Since 3.8. */
  addSkin?(skin: Skin): void;
}

/** A timeline's kind shows in its fields, which minifying leaves alone. */
export interface Timeline {
  readonly frames: ArrayLike<number>;
  readonly curves?: ArrayLike<number>;
  readonly boneIndex?: number;
  readonly slotIndex?: number;
  readonly constraintIndex?: number;
  readonly attachmentNames?: (string | null)[];
  /** Of a deform or a sequence. */
  readonly attachment?: unknown;
  readonly drawOrders?: (number[] | null)[];
  /** Of a draw order folder. */
  readonly slots?: unknown;
  /** Since 4.0, as `kind|index`. */
  readonly propertyIds?: string[];
  /** Before 4.0, as `kind << 24 | index`. */
  getPropertyId?(): number;
  getFrameCount(): number;
  apply(skeleton: Skeleton, lastTime: number, time: number, ...rest: unknown[]): void;
}

export interface Animation extends Named {
  readonly duration: number;
  readonly timelines: readonly Timeline[];
}

export interface SlotColors {
  readonly color: Color;
  readonly darkColor?: Color | null;
}

export interface SlotData extends Named, SlotColors {
  readonly index: number;
  /** 4.3 keeps the colours here. */
  readonly setupPose?: SlotColors;
  readonly boneData: Named;
  readonly blendMode: number;
  /** What it shows in the setup pose. */
  readonly attachmentName: string | null;
}

export interface SkeletonData {
  readonly version?: string | null;
  readonly x?: number;
  readonly y?: number;
  readonly width?: number;
  readonly height?: number;
  readonly bones: readonly Named[];
  readonly slots: readonly SlotData[];
  readonly skins: readonly Skin[];
  readonly defaultSkin: Skin | null;
  readonly animations: readonly Animation[];
}

export interface Bone {
  readonly data: Named;
  readonly parent: Bone | null;
  /** Since 3.8: false for a bone of a skin that is not worn. */
  readonly active?: boolean;
  /** Before 4.3: places the bone on its parent, by its local pose. */
  updateWorldTransform?(): void;
}

export interface Slot {
  readonly data: SlotData;
  readonly bone: Bone;
}

export interface Skeleton {
  readonly data: SkeletonData;
  readonly bones: readonly Bone[];
  readonly slots: readonly Slot[];
  readonly color: Color;
  readonly skin: Skin | null;
  setSkin(skin: Skin | null): void;
  /** Moves on the clock of physics. 4.1 has none. */
  update?(seconds: number): void;
  /** Since 4.2. */
  physicsTranslate?(x: number, y: number): void;
  physicsRotate?(x: number, y: number, degrees: number): void;
  updateWorldTransform: (physics?: number) => void;
}

export interface Event {
  readonly time: number;
  readonly data: Named & { readonly audioPath?: string | null };
  readonly intValue: number;
  readonly floatValue: number;
  readonly stringValue: string | null;
  readonly volume: number;
  readonly balance: number;
}

export interface TrackEntry {
  readonly trackIndex: number;
  animation: Animation;
  readonly loop: boolean;
  readonly next: TrackEntry | null;
  readonly mixingFrom: TrackEntry | null;
  alpha: number;
  /** Since 4.3. */
  additive?: boolean;
  /** Before 4.3. */
  mixBlend?: number;
  delay: number;
  mixTime: number;
  mixDuration: number;
  timeScale: number;
  trackTime: number;
  trackLast: number;
  nextTrackLast: number;
  animationLast: number;
  nextAnimationLast: number;
  getAnimationTime: () => number;
  /** Our own field: the part of the animation that is played. */
  span?: { readonly from: number; readonly to: number; readonly repeat: number };
}

export interface AnimationStateListener {
  event(entry: TrackEntry, event: Event): void;
  dispose(entry: TrackEntry): void;
}

export interface AnimationState {
  readonly tracks: readonly (TrackEntry | null | undefined)[];
  update(seconds: number): void;
  apply(skeleton: Skeleton): unknown;
  /** Takes a name before 4.3, and either since. */
  setAnimation(track: number, animation: string | Animation, loop: boolean): TrackEntry;
  /** Before 4.3. */
  setAnimationWith?(track: number, animation: Animation, loop: boolean): TrackEntry;
  setEmptyAnimation(track: number, mix: number): TrackEntry;
  clearTrack(track: number): void;
  addListener(listener: AnimationStateListener): void;
}

export type Class<Instance> = abstract new (...args: never[]) => Instance;

type Reader<Input> = new (loader: object) => { readSkeletonData(input: Input): SkeletonData };

/** The classes of one runtime. */
export interface SpineClasses {
  readonly SkeletonData: Class<SkeletonData>;
  readonly Skin: new (name: string) => Skin;
  readonly AtlasAttachmentLoader: new (atlas: { findRegion(name: string): Region }) => object;
  readonly SkeletonJson: Reader<object>;
  /** Since 3.8. */
  readonly SkeletonBinary?: Reader<Uint8Array>;
  readonly RegionAttachment: Class<RegionAttachment>;
  readonly MeshAttachment: Class<MeshAttachment>;
  readonly BoundingBoxAttachment: Class<VertexAttachment>;
  readonly ClippingAttachment: Class<ClippingAttachment>;
  readonly PointAttachment: Class<Attachment>;
  readonly Skeleton: new (data: SkeletonData) => Skeleton;
  readonly AnimationStateData: new (data: SkeletonData) => object;
  readonly AnimationState: new (data: object) => AnimationState;
}
