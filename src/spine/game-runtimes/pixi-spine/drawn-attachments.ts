import type { DisplayNode } from '../../../ports/index.js';
import type * as spine from '../../spine-ts.js';

interface Drawn {
  sprites?: Record<string, DisplayNode>;
  meshes?: Record<string, DisplayNode>;
}

/** pixi-spine keeps what it draws for a slot on the slot. */
interface DrawnSlot extends spine.Slot, Drawn {
  attachment: spine.Attachment | null;
  currentSpriteName?: string;
  currentMeshName?: string;
  currentMeshId?: number;
  currentGraphics?: DisplayNode;
}

/**
 * pixi-spine reuses a slot's sprite or mesh for any attachment with the same name, id or image, though that one may
 * lie elsewhere or have other vertices, as in another skin. This gives each attachment its own.
 */
export class DrawnAttachments {
  readonly #slots: readonly DrawnSlot[];
  /** By slot index. One flat list, as it is read for every slot in every frame. */
  readonly #shown: (spine.Attachment | null)[];
  readonly #others = new Map<DrawnSlot, Map<spine.Attachment | null | undefined, Drawn>>();

  constructor(skeleton: spine.Skeleton) {
    this.#slots = skeleton.slots as DrawnSlot[];
    this.#shown = this.#slots.map((slot) => slot.attachment);
  }

  /** Between applying animations and drawing. */
  refresh(): void {
    for (let index = 0; index < this.#slots.length; index++) {
      const slot = this.#slots[index] as DrawnSlot;
      if (slot.attachment && slot.attachment !== this.#shown[index]) this.#swap(slot, index);
    }
  }

  /** Destroys what the runtime's own `destroy` would not reach. */
  release(): void {
    for (const slot of this.#slots) {
      slot.currentGraphics?.destroy();
      for (const { sprites, meshes } of this.#others.get(slot)?.values() ?? []) {
        for (const node of [...Object.values(sprites ?? {}), ...Object.values(meshes ?? {})]) node.destroy();
      }
    }
  }

  #swap(slot: DrawnSlot, index: number): void {
    const others = this.#others.get(slot) ?? new Map<spine.Attachment | null | undefined, Drawn>();
    this.#others.set(slot, others.set(this.#shown[index], { sprites: slot.sprites, meshes: slot.meshes }));
    const drawn = others.get(slot.attachment);
    others.delete(slot.attachment);
    slot.sprites = drawn?.sprites;
    slot.meshes = drawn?.meshes;
    slot.currentSpriteName = slot.currentMeshName = slot.currentMeshId = undefined;
    this.#shown[index] = slot.attachment;
  }
}
