import type { DisplayNode, Texture } from '../../../ports/index.js';
import type { Core } from '../../core.js';
import type { SkeletonDisplay, SlotObject } from '../../pose/skeleton-display.js';
import type { SlotPose } from '../../dialects/dialect.js';
import { followSlot } from '../../pose/follow-slot.js';
import type * as spine from '../../spine-ts.js';
import { DrawnAttachments } from './drawn-attachments.js';

export interface Container extends DisplayNode {
  parent: Container | null;
  readonly children: Container[];
  readonly transform: { _parentID: number };
  onChildrenChange: () => void;
}

export interface PixiSpine extends Container {
  readonly skeleton: spine.Skeleton;
  readonly state: spine.AnimationState;
  readonly slotContainers: readonly Container[];
  autoUpdate: boolean;
  localDelayLimit: number;
  tint: number;
  update(seconds: number): void;
  newMesh(...args: unknown[]): object;
}

/**
 * pixi-spine has no slot objects. Each hangs in a holder that sits just after its slot's container, and so
 * shares its draw order and clipping but not its transform, which is the bone's only for a region.
 */
export class PixiSpineDisplay implements SkeletonDisplay<PixiSpine> {
  readonly node: PixiSpine;
  readonly skeleton: spine.Skeleton;
  readonly state: spine.AnimationState;
  readonly #core: Core;
  readonly #Container: new () => Container;
  readonly #twoColorSlots: readonly spine.Slot[];
  readonly #onDarkTint: () => void;
  readonly #drawn: DrawnAttachments;
  readonly #hung = new Map<spine.Slot, SlotObject & { holder: Container }>();

  constructor(node: PixiSpine, core: Core, Container: new () => Container, onDarkTint: () => void) {
    this.node = node;
    this.skeleton = node.skeleton;
    this.state = node.state;
    this.#core = core;
    this.#Container = Container;
    this.#twoColorSlots = node.skeleton.slots.filter((slot) => core.dialect.slotPose(slot).darkColor);
    this.#onDarkTint = onDarkTint;
    node.autoUpdate = false;
    node.localDelayLimit = 0;

    this.#drawn = new DrawnAttachments(node.skeleton);
    // The rig's pose callbacks come just before this, and may change attachments too.
    const updateWorld = node.skeleton.updateWorldTransform.bind(node.skeleton);
    node.skeleton.updateWorldTransform = (physics) => {
      this.#drawn.refresh();
      updateWorld(physics);
    };
  }

  update(seconds: number): void {
    // The runtime writes its children by index, so nothing may stand between them while it does.
    if (this.#hung.size) for (const { holder } of this.#hung.values()) takeOut(holder);
    this.node.update(seconds);
    if (this.#hung.size) for (const slot of this.#hung.keys()) this.#place(slot);
    // A rig that is only being measured has no parent.
    if (
      this.node.parent &&
      this.#twoColorSlots.some((slot) => showsDarkTint(this.#core.dialect.slotPose(slot)))
    )
      this.#onDarkTint();
  }

  setTint(color: number): void {
    this.node.tint = color;
  }

  regionTexture(region: spine.Region): Texture {
    return (region as { texture: Texture }).texture;
  }

  hang(slot: spine.Slot, object: SlotObject): void {
    const holder = new this.#Container();
    holder.addChild(object.node);
    // Not the node's `removed` event: Pixi 4 drops a node's listeners before it destroys it.
    holder.onChildrenChange = object.onRemoved;
    this.#hung.set(slot, { ...object, holder });
    this.#place(slot);
  }

  unhang(slot: spine.Slot, { node }: SlotObject): void {
    const holder = this.#hung.get(slot)?.holder;
    this.#hung.delete(slot);
    holder?.removeChild(node);
    if (holder) takeOut(holder);
  }

  release(): void {
    this.#drawn.release();
  }

  #place(slot: spine.Slot): void {
    const hung = this.#hung.get(slot);
    const container = this.node.slotContainers[slot.data.index];
    if (!hung || !container?.parent) return;
    const { children } = container.parent;
    children.splice(children.indexOf(container) + 1, 0, hung.holder);
    hung.holder.parent = container.parent;
    hung.holder.transform._parentID = -1;
    followSlot(this.#core, slot, hung);
  }
}

function showsDarkTint({ attachment, color, darkColor: dark }: SlotPose): boolean {
  return Boolean(attachment && color.a > 0 && dark && dark.r + dark.g + dark.b > 0);
}

/** Without the events of `removeChild`, since this happens on every frame. */
function takeOut(holder: Container): void {
  const siblings = holder.parent?.children ?? [];
  const index = siblings.indexOf(holder);
  if (index >= 0) siblings.splice(index, 1);
  holder.parent = null;
}
