import type { DisplayNode, Point, Rig, RigBone, RigSlot, Texture } from '../ports/index.js';
import { slotTexture } from '../spine/slot-texture.js';
import type { SpineRegistry } from './spine-registry.js';

const CLONE_OFFSET = 100;

/** Finds spines, bones and slots. A pattern is a prefix, and a position is in stage coordinates. */
export class SpineController<Node extends DisplayNode = DisplayNode> {
  readonly #registry: SpineRegistry;

  constructor(registry: SpineRegistry) {
    this.#registry = registry;
  }

  /** By id. `not` leaves out the ids that contain it. */
  getSpinesByNamePattern(
    pattern: string,
    { not = [] }: { not?: string | readonly string[] } = {},
  ): Map<string, Node> {
    const matches = (id: string) => id.startsWith(pattern) && ![not].flat().some((part) => id.includes(part));
    return new Map(
      [...this.#registry.spines].flatMap(([id, { rig }]) => (matches(id) ? [[id, rig.view as Node]] : [])),
    );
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

  /** Of the bone with that name, or else of the last bone whose name starts so. */
  getBoneGlobalPosition(spineID: string, name: string): Point | undefined {
    const rig = this.#registry.expect(spineID)?.rig;
    const bone = rig && (rig.bone(name) ?? bonesOf(rig, name).at(-1));
    return rig && bone && this.#positionOf(rig, bone);
  }

  getBoneGlobalPos(spine: Node, name: string): Point | null {
    const rig = this.#registry.spineOf(spine)?.rig;
    const bone = rig?.bone(name);
    return rig && bone ? this.#positionOf(rig, bone) : null;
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
    const rig = this.#registry.expect(spineID)?.rig;
    return rig ? slotTexture(rig, slot) : null;
  }

  idOf(spine: DisplayNode): string | undefined {
    return this.#registry.spineOf(spine)?.id;
  }

  /**
   * Another instance that takes part in states and events. It has no parent, and its slots are empty. It replaces an
   * earlier clone with that id. A mistaken call is reported, and returns `undefined`.
   */
  clone(spine: Node, newId: string): Node {
    const registry = this.#registry;
    const original = registry.spineOf(spine);
    const data = original?.rig.data ?? (spine as { skeleton?: { data?: object } }).skeleton?.data;
    const earlier = registry.spines.get(newId);
    const isTaken = earlier && earlier.madeBy !== 'clone';
    if (!data || isTaken || !(original ?? registry.engine.spine.runtimeOf(data))) {
      const cause = isTaken ? 'that id is taken' : "the original is no spine of the layout's engine";
      registry.error({ code: 'bad-clone', message: `Cannot clone as "${newId}": ${cause}.` });
      return undefined as never;
    }
    // The earlier clone may be the original too, and a destroyed Pixi container has no transform.
    const {
      rotation,
      position: { x, y },
      scale: { x: scaleX, y: scaleY },
    } = spine;
    earlier?.rig.destroy();
    const sourceId = original?.sourceId ?? newId;
    const { view } = registry.add({ id: newId, sourceId, madeBy: 'clone' }, data).rig;
    view.position.set(x + CLONE_OFFSET, y + CLONE_OFFSET);
    view.scale.set(scaleX, scaleY);
    view.rotation = rotation;
    registry.pose();
    return view as Node;
  }

  cloneBySpineID(spineID: string, newId: string): Node | undefined {
    const original = this.#registry.expect(spineID);
    return original && this.clone(original.rig.view as Node, newId);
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
