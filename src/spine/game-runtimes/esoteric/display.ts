import type { DisplayNode } from '../../../ports/index.js';
import type { SkeletonDisplay, SlotObject } from '../../pose/skeleton-display.js';
import type { PixiNode } from '../../pose/slot-objects.js';
import type * as spine from '../../spine-ts.js';
import { regionTextureOf } from './regions.js';

/** The `Spine` of spine-pixi-v7 and spine-pixi-v8. */
export interface EsotericSpine extends DisplayNode {
  readonly skeleton: spine.Skeleton;
  readonly state: spine.AnimationState;
  update(seconds: number): void;
  addSlotObject(slot: spine.Slot, node: DisplayNode, options: { followAttachmentTimeline: boolean }): void;
  removeSlotObject(slot: spine.Slot): void;
}

export type EsotericSpineClass<Spine extends EsotericSpine = EsotericSpine> = new (options: {
  skeletonData: spine.SkeletonData;
  autoUpdate: boolean;
}) => Spine;

export class EsotericDisplay<Spine extends EsotericSpine = EsotericSpine> implements SkeletonDisplay<Spine> {
  readonly skeleton: spine.Skeleton;
  readonly state: spine.AnimationState;
  readonly regionTexture = regionTextureOf;
  protected readonly hung = new Map<spine.Slot, SlotObject>();

  constructor(readonly node: Spine) {
    this.skeleton = node.skeleton;
    this.state = node.state;
  }

  update(seconds: number): void {
    this.node.update(seconds);
  }

  setTint(tint: number): void {
    const { color } = this.skeleton;
    color.r = ((tint >> 16) & 0xff) / 0xff;
    color.g = ((tint >> 8) & 0xff) / 0xff;
    color.b = (tint & 0xff) / 0xff;
  }

  hang(slot: spine.Slot, object: SlotObject): void {
    this.node.addSlotObject(slot, object.node, { followAttachmentTimeline: object.followAttachment });
    (object.node as PixiNode).on('removed', object.onRemoved);
    this.hung.set(slot, object);
  }

  unhang(slot: spine.Slot, object: SlotObject): void {
    const node = object.node as PixiNode;
    this.hung.delete(slot);
    node.off('removed', object.onRemoved);
    node.mask = null;
    this.node.removeSlotObject(slot);
  }
}
