import type { DisplayNode, SpineRuntimeInfo, Texture } from '../ports/index.js';
import type { Dialect } from './dialect.js';
import type * as spine from './spine-ts.js';

export interface SlotObject {
  readonly node: DisplayNode;
  readonly followAttachment: boolean;
  /** For the view to call when something else takes the node away, or destroys it. */
  readonly onRemoved: () => void;
}

/** A runtime's `Spine` object, and the ways of showing a skeleton that differ between runtimes. */
export interface RigView<Node extends DisplayNode = DisplayNode> {
  readonly node: Node;
  readonly skeleton: spine.Skeleton;
  readonly state: spine.AnimationState;
  /** Steps and applies the state, calls `skeleton.updateWorldTransform`, and shows the result. */
  update(seconds: number): void;
  /** Whether it would rather be posed as it is drawn. It then calls `beforeDraw`. */
  readonly posesLate?: boolean;
  beforeDraw?: () => void;
  /** Shows an entry from a bake, with no pose, if it can. With none, it shows the pose again. */
  showBaked?(entry: spine.TrackEntry | undefined): { ahead: number; room: number } | undefined;
  setTint(color: number): void;
  /** The slot is free, and the node has no parent. */
  hang(slot: spine.Slot, object: SlotObject): void;
  /** The node may have been removed from its parent already. */
  unhang(slot: spine.Slot, object: SlotObject): void;
  /** The node is about to be destroyed: frees what that would leave behind. */
  release?(): void;
}

/** One runtime on one Pixi: all that the shared reader and rig need of it. */
export interface Binding<Node extends DisplayNode = DisplayNode> {
  readonly info: SpineRuntimeInfo;
  readonly classes: spine.SpineClasses;
  readonly dialect: Dialect;
  /** `pageTexture` throws for a page that has none. */
  readAtlas(text: string, pageTexture: (page: string) => Texture): spine.Atlas;
  textureOf(region: spine.Region): Texture;
  createView(data: spine.SkeletonData): RigView<Node>;
}
