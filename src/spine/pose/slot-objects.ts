import type { DisplayNode, MutablePoint } from '../../ports/index.js';
import type { SkeletonDisplay, SlotObject } from './skeleton-display.js';
import type * as spine from '../spine-ts.js';

/** What a container has on every Pixi, beyond the port. */
export interface PixiNode extends DisplayNode {
  readonly skew: MutablePoint;
  mask: unknown;
  on(event: string, listener: () => void): unknown;
  off(event: string, listener: () => void): unknown;
}

/** The nodes that hang on a skeleton's slots. A node that is destroyed or moved elsewhere leaves its slot. */
export class SlotObjects {
  readonly #display: SkeletonDisplay;
  readonly #hung = new Map<spine.Slot, SlotObject>();

  constructor(display: SkeletonDisplay) {
    this.#display = display;
  }

  get(slot: spine.Slot): DisplayNode | undefined {
    return this.#hung.get(slot)?.node;
  }

  attach(slot: spine.Slot, node: DisplayNode, followAttachment: boolean): void {
    this.detach(slot);
    node.parent?.removeChild(node);
    const hung = { node, followAttachment, onRemoved: () => void this.detach(slot) };
    this.#display.hang(slot, hung);
    this.#hung.set(slot, hung);
  }

  detach(slot: spine.Slot): DisplayNode | undefined {
    const hung = this.#hung.get(slot);
    if (!hung) return undefined;
    this.#hung.delete(slot);
    this.#display.unhang(slot, hung);

    const node = hung.node as PixiNode;
    node.position.set(0, 0);
    node.scale.set(1, 1);
    node.skew.set(0, 0);
    node.rotation = 0;
    node.alpha = 1;
    node.visible = true;
    return node;
  }

  detachAll(): void {
    for (const slot of this.#hung.keys()) this.detach(slot);
  }
}
