import type { DisplayNode, Run, Texture } from '../../ports/index.js';
import type * as spine from '../spine-ts.js';

/** Changes the colours of some runs in place. */
export type Recolor = (runs: readonly Run[]) => void;

export interface SlotObject {
  readonly node: DisplayNode;
  readonly followAttachment: boolean;
  /** For the view to call when something else takes the node away, or destroys it. */
  readonly onRemoved: () => void;
}

/** Puts nodes on a skeleton's slots. */
export interface SlotHanger {
  /** The slot is free, and the node has no parent. */
  hang(slot: spine.Slot, object: SlotObject): void;
  /** The node may have been removed from its parent already. */
  unhang(slot: spine.Slot, object: SlotObject): void;
}

/** A skeleton and the display node that shows it: our own painted one, or a game runtime's `Spine`, which hangs nodes by itself. */
export interface SkeletonDisplay<Node extends DisplayNode = DisplayNode> extends Partial<SlotHanger> {
  readonly node: Node;
  readonly skeleton: spine.Skeleton;
  readonly state: spine.AnimationState;
  /** Steps and applies the state, calls `skeleton.updateWorldTransform`, and shows the result. */
  update(seconds: number): void;
  /** Set by the rig, for a display that needs a deferred pose, or exposes its skeleton. */
  pose?: { settle(): void; expose(): void; readonly recolors: ReadonlySet<Recolor> };
  /** Whether the export has enough instances to share poses, or baking is forced. */
  mayShare?(isForced: boolean): boolean;
  /** Draws an entry from a bake or a shared skeleton. With `undefined`, draws this skeleton's own pose again. */
  showShared?(entry: spine.TrackEntry | undefined, baked?: boolean): void;
  setTint(color: number): void;
  /** A game's runtime has a texture for each region already. */
  regionTexture?(region: spine.Region): Texture;
  /** The node is about to be destroyed: frees what that would leave behind. */
  release?(): void;
}
