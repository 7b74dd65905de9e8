import type { DisplayNode, MutablePoint } from '../../ports/index.js';
import type { SlotHanger, SlotObject } from './skeleton-display.js';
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
  readonly #hanger: SlotHanger;
  readonly #hung = new Map<string, SlotObject & { slot: spine.Slot }>();

  constructor(hanger: SlotHanger) {
    this.#hanger = hanger;
  }

  get(name: string): DisplayNode | undefined {
    return this.#hung.get(name)?.node;
  }

  attach(slot: spine.Slot, node: DisplayNode, followAttachment: boolean): void {
    const { name } = slot.data;
    this.detach(name);
    node.parent?.removeChild(node);
    const hung = { slot, node, followAttachment, onRemoved: () => void this.detach(name) };
    this.#hanger.hang(slot, hung);
    this.#hung.set(name, hung);
  }

  detach(name: string): DisplayNode | undefined {
    const hung = this.#hung.get(name);
    if (!hung) return undefined;
    this.#hung.delete(name);
    this.#hanger.unhang(hung.slot, hung);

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
    for (const name of this.#hung.keys()) this.detach(name);
  }
}
