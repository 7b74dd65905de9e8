import type { DisplayNode, Point, Rig, RigBone, RigSlot, Texture } from '../ports/index.js';
import type { SpineRegistry } from './spine-registry.js';

const CLONE_OFFSET = 100;

/** Finds spines, bones and slots. A pattern is a prefix, and a position is in stage coordinates. */
export class SpineController<Node extends DisplayNode = DisplayNode> {
  readonly #registry: SpineRegistry<Node>;

  constructor(registry: SpineRegistry<Node>) {
    this.#registry = registry;
  }

  /** `not` leaves out the ids that contain it. */
  getSpinesByNamePattern(pattern: string, { not = [] }: { not?: string | readonly string[] } = {}): Node[] {
    return [...this.#registry.spines.values()]
      .filter(({ id }) => id.startsWith(pattern) && ![not].flat().some((part) => id.includes(part)))
      .map(({ rig }) => rig.view);
  }

  getBonesByNamePattern(pattern: string): RigBone[] {
    return this.#rigs().flatMap((rig) => bonesOf(rig, pattern));
  }

  getSlotsByNamePattern(pattern: string): RigSlot[] {
    return this.#rigs().flatMap((rig) => slotsOf(rig, pattern));
  }

  /** On the first spine that has it. */
  getSlotByName(name: string): RigSlot | undefined {
    return this.getSlotsByNamePattern(name).find((slot) => slot.name === name);
  }

  getBoneGlobalPosition(spineID: string, name: string): Point | undefined {
    const rig = this.#registry.expect(spineID)?.rig;
    const bone = rig?.bone(name);
    return rig && bone && this.#positionOf(rig, bone);
  }

  /** By name. Of several with one name, the last spine's wins. */
  getBonesGlobalPositionsByNamePattern(pattern: string): Record<string, Point> {
    return Object.fromEntries(
      this.#rigs().flatMap((rig) =>
        bonesOf(rig, pattern).map((bone) => [bone.name, this.#positionOf(rig, bone)]),
      ),
    );
  }

  getSlotsGlobalPositionsByNamePattern(pattern: string): Record<string, Point> {
    return Object.fromEntries(
      this.#rigs().flatMap((rig) =>
        slotsOf(rig, pattern).map(({ name, bone }) => [name, this.#positionOf(rig, bone)]),
      ),
    );
  }

  /** The image of the region or mesh that the slot shows now. */
  getSlotTexture(spineID: string, slot: string): Texture | null {
    return this.#registry.expect(spineID)?.rig.slot(slot)?.texture() ?? null;
  }

  idOf(spine: DisplayNode): string | undefined {
    return this.#registry.spineOf(spine)?.id;
  }

  /** Another instance that takes part in states and events. It has no parent, and its slots are empty. */
  clone(spine: Node, newId: string): Node | undefined {
    const registry = this.#registry;
    const original = registry.spineOf(spine);
    if (!original || registry.spines.has(newId)) {
      const cause = original ? 'that id is taken' : "the original is not one of the layout's spines";
      registry.error({ code: 'bad-clone', message: `Cannot clone as "${newId}": ${cause}.` });
      return undefined;
    }
    const copy = registry.add({ id: newId, sourceId: original.sourceId, multiple: false }, original.rig.data);
    const { view } = copy.rig;
    copy.madeBy = 'clone';
    view.position.set(spine.position.x + CLONE_OFFSET, spine.position.y + CLONE_OFFSET);
    view.scale.set(spine.scale.x, spine.scale.y);
    view.rotation = spine.rotation;
    registry.pose();
    return view;
  }

  cloneBySpineID(spineID: string, newId: string): Node | undefined {
    const original = this.#registry.expect(spineID);
    return original && this.clone(original.rig.view, newId);
  }

  #rigs(): Rig[] {
    return Array.from(this.#registry.spines.values(), ({ rig }) => rig);
  }

  #positionOf({ view }: Rig, bone: RigBone): Point {
    this.#registry.poseAncestors(view);
    const { tx, ty } = bone.worldMatrix();
    const { x, y } = this.#registry.engine.display.toGlobal(view, { x: tx, y: ty });
    return { x, y };
  }
}

function bonesOf(rig: Rig, prefix: string): RigBone[] {
  return rig.info.bones.flatMap((name) => (name.startsWith(prefix) && rig.bone(name)) || []);
}

function slotsOf(rig: Rig, prefix: string): RigSlot[] {
  return rig.info.slots.flatMap(({ name }) => (name.startsWith(prefix) && rig.slot(name)) || []);
}
