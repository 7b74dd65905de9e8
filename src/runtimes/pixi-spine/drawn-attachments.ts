import type { DisplayNode } from '../../engine/index.js';
import type * as spine from '../spine-ts.js';

interface Drawn {
  sprites?: Record<string, DisplayNode>;
  meshes?: Record<string, DisplayNode>;
}

/** pixi-spine keeps what it draws for a slot on the slot. */
interface DrawnSlot extends spine.Slot, Drawn {
  attachment: spine.Attachment | null;
  currentSpriteName?: string;
  currentMeshName?: string;
  currentGraphics?: DisplayNode;
}

/**
 * pixi-spine reuses a slot's sprite or mesh for any attachment with the same name or image, though that one may
 * lie elsewhere or have other vertices, as in another skin. This gives each attachment its own.
 */
export class DrawnAttachments {
  readonly #slots: readonly {
    slot: DrawnSlot;
    shown: spine.Attachment | null;
    others?: Map<spine.Attachment | null, Drawn>;
  }[];

  constructor(skeleton: spine.Skeleton) {
    this.#slots = (skeleton.slots as DrawnSlot[]).map((slot) => ({ slot, shown: slot.attachment }));
  }

  /** Between applying animations and drawing. */
  refresh(): void {
    for (const record of this.#slots) {
      const { slot, shown } = record;
      if (slot.attachment === shown || !slot.attachment) continue;
      const others = (record.others ??= new Map<spine.Attachment | null, Drawn>());
      others.set(shown, { sprites: slot.sprites, meshes: slot.meshes });
      const drawn = others.get(slot.attachment);
      others.delete(slot.attachment);
      slot.sprites = drawn?.sprites;
      slot.meshes = drawn?.meshes;
      slot.currentSpriteName = slot.currentMeshName = undefined;
      record.shown = slot.attachment;
    }
  }

  /** Destroys what the runtime's own `destroy` would not reach. */
  release(): void {
    for (const { slot, others } of this.#slots) {
      slot.currentGraphics?.destroy();
      for (const { sprites, meshes } of others?.values() ?? []) {
        for (const node of [...Object.values(sprites ?? {}), ...Object.values(meshes ?? {})]) node.destroy();
      }
    }
  }
}
