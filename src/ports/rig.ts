import type { DisplayNode } from './node.js';
import type { Matrix, Point, PointMap, Rect } from '../shared/geometry.js';
import type { SkeletonData, SkeletonInfo } from './skeleton.js';

/** One animation on a track. Never pooled, so it is safe to keep and to compare. */
export interface TrackEntry {
  readonly track: number;
  readonly animation: string;
  readonly loop: boolean;
  /** Seconds played so far, counting on through loops. Setting it seeks, and fires no skipped event. */
  time: number;
  timeScale: number;
  /** The weight over the lower tracks, from 0 to 1. */
  alpha: number;
}

/** The part of an animation that is played, in its seconds. With `from` past `to` it plays backwards. */
export interface Span {
  readonly from: number;
  readonly to: number;
  /** How many times in all, which for a loop is `Infinity`. */
  readonly repeat: number;
}

export interface PlayOptions {
  loop?: boolean;
  /** Seconds of crossfade from what the track played before. Default 0. */
  mix?: number;
  /** Without one, the whole animation, forwards. */
  span?: Span;
  /** Adds to the pose of the lower tracks instead of replacing that pose. */
  additive?: boolean;
  /** An animation of the rig's core that the export lacks, such as a blend's. @internal */
  custom?: object;
}

/** An event keyed in a timeline. */
export interface TimelineEvent {
  name: string;
  int: number;
  float: number;
  string: string;
  audioPath?: string;
  /** With an `audioPath`: how loud its sound is, from 0 to 1, and where, from -1 (left) to 1 (right). */
  volume?: number;
  balance?: number;
}

export interface RigBone {
  readonly name: string;
  readonly parent: RigBone | undefined;
  /** The local pose that animations write, as in the Spine editor: y up, degrees anticlockwise. */
  x: number;
  y: number;
  rotation: number;
  readonly setup: Readonly<Point & { rotation: number }>;
  /** Maps the bone's local space (y up) to the view's (y down), as drawn, after constraints. */
  worldMatrix(out?: Matrix): Matrix;
}

export interface RigSlot {
  readonly name: string;
  readonly bone: RigBone;
  readonly attachment: string | undefined;
  readonly alpha: number;
  /** Whether the present quad, mesh hull or bounding box holds a point of the view, within any clipping. */
  contains(x: number, y: number): boolean;
  /** The box around that same shape. */
  bounds(): Rect | undefined;
  /** Whether a clipping attachment cuts a point of the view away from this slot, and from what hangs on it. */
  isClippedAt(x: number, y: number): boolean;
}

/** An object of a Spine core. Its members are those of the version that read the export. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type CoreObject = Record<string, any>;

/**
 * One skeleton instance, the same on every runtime. It moves only when told to, and its
 * positions are in the units of `view`, y down.
 */
export interface Rig<Node extends DisplayNode = DisplayNode> {
  /** A container with the core's `skeleton` and `state`. On a game's own runtime, that is its `Spine`. */
  readonly view: Node;
  readonly data: SkeletonData;
  readonly info: SkeletonInfo;
  /** What `setSkins` was last given. */
  readonly skins: readonly string[];
  /** Whether anything but the tracks may move the rig: a pose callback, a bone that was set, or code that took its `skeleton`. */
  readonly isDriven: boolean;

  /** Called for each timeline event from inside the runtime, so the listener must only record the event. */
  onEvent: ((entry: TrackEntry, event: TimelineEvent) => void) | undefined;
  /**
   * Whether to draw pre-sampled frames, shared between instances, while one animation plays alone. The pose is
   * then computed on demand. By default only crowds do, where the difference is invisible.
   */
  baked: boolean | undefined;
  /** Whether an animation that has left its track still has a part in the pose, which no bake would show. */
  hasLeftovers: boolean;

  /** Steps the tracks and physics, fires events and poses the view. `advance(0)` shows changes. */
  advance(seconds: number): void;
  /** `advance` for a rig that nobody sees: same events, but posing may wait until a query needs it. */
  skip(seconds: number): void;
  /** After an `advance` that shared its pose, the seconds until its next timeline event. Otherwise 0. */
  readonly uneventfulSeconds: number;
  /** A fast `advance` by less than `uneventfulSeconds`. Returns `false`, and does nothing, if the pose is no longer shared. */
  advanceTime(seconds: number): boolean;

  /** Replaces the track's entry. On an empty track, a crossfade starts from the pose beneath. */
  play(track: number, animation: string, options?: PlayOptions): TrackEntry;
  /** Fades the track out to the setup pose. */
  fadeOut(track: number, mix: number): void;
  /** Empties the track, leaving the pose as it is. */
  clearTrack(track: number): void;
  current(track: number): TrackEntry | undefined;

  /** Wears these skins, later ones over earlier, and returns the slots to setup. */
  setSkins(names: readonly string[]): void;
  toSetup(): void;
  /** Returns to setup only the properties that an animation writes. */
  restore(animation: string): void;
  /** Forgets the momentum of physics constraints, as after a seek. */
  resetPhysics(): void;
  /** Tints the skeleton's own art as `0xRRGGBB`, and not what hangs on its slots. */
  setTint(color: number): void;

  /** Runs after animations apply and before world transforms: the moment to drive bones. Returns its remover. */
  addPoseCallback(callback: () => void): () => void;

  bone(name: string): RigBone | undefined;
  slot(name: string): RigSlot | undefined;
  /** The slots as now drawn, back to front. */
  drawOrder(): readonly RigSlot[];
  /** The box around what is drawn now, after clipping, in the view's units or those that `map` leads to. */
  bounds(map?: PointMap): Rect | undefined;
  /** The bounding-box attachments that its slots show, as the corners of convex polygons. `name` picks by attachment or slot. */
  boundingBoxes(name?: string): Point[][];
  /** The topmost slot with a visible triangle at the point. */
  slotAt(x: number, y: number): RigSlot | undefined;
  /** The topmost slot whose attachment is a bounding box that holds the point. */
  areaAt(x: number, y: number): RigSlot | undefined;

  /** Takes the slot's node off, intact. */
  detach(slot: string): DisplayNode | undefined;
  attached(slot: string): DisplayNode | undefined;

  /** Destroys the view. Nodes on its slots are detached first, intact. */
  destroy(): void;
}

/**
 * Hangs a node on one of a rig's slots, replacing the one there. The slot then owns the node's transform, alpha and
 * visibility, and gives it its draw order and clipping. With `followAttachment` the node shows only while the slot has
 * an attachment.
 */
export type AttachToSlot = (
  rig: Rig,
  slot: string,
  node: DisplayNode,
  options?: { followAttachment?: boolean },
) => void;
