import type { DisplayNode } from '../../ports/index.js';
import { unknownName } from '../../shared/errors.js';
import type { Buttons } from '../buttons/buttons.js';
import { lineage, type SpineRegistry } from '../spine-registry.js';

export interface SlotChild {
  spineID: string;
  slotName: string;
  child: DisplayNode;
}

/** A `RigSlot`, or a runtime's own slot. */
interface SlotObject {
  readonly bone: object;
}

/** Hangs a game's own objects on slots, and governs the buttons from code. */
export class SceneController<Node extends DisplayNode = DisplayNode> {
  readonly #registry: SpineRegistry;
  readonly #buttons: Buttons;
  readonly #addedByGame = new WeakSet<DisplayNode>();

  constructor(registry: SpineRegistry, buttons: Buttons) {
    this.#registry = registry;
    this.#buttons = buttons;
  }

  /** The buttons that take no input and play `disabled`, each by its key or as `spineId/key`. */
  get disabledButtons(): readonly string[] {
    return this.#buttons.disabled;
  }

  set disabledButtons(names: readonly string[]) {
    this.#buttons.disabled = [...names];
    this.#buttons.refresh();
  }

  /** The id of a spine. While it is set, only the buttons within that spine take input. */
  get modal(): string | undefined {
    return this.#buttons.modal;
  }

  set modal(spineID: string | undefined) {
    this.#buttons.modal = spineID;
    this.#buttons.refresh();
  }

  /** Takes the place of the slot's object. The child stays the caller's: the layout never destroys it. */
  addSlotChild(spineID: string, slot: string, child: DisplayNode): void {
    const registry = this.#registry;
    const spine = registry.expect(spineID);
    if (!spine) return;
    const { rig } = spine;
    if (!rig.slot(slot)) {
      const slots = rig.info.slots.map(({ name }) => name);
      registry.error(unknownName('slot', slot, slots, `Spine "${spineID}"`));
    } else if (lineage(rig.view).includes(child)) {
      const message = `Slot "${slot}" of "${spineID}" cannot hold what holds it.`;
      registry.error({ code: 'bad-child', message });
    } else {
      if (!registry.spineOf(child)) this.#addedByGame.add(child);
      registry.attach(spine, slot, child);
    }
  }

  /** Detaches an object, intact. The spine may be given by its id, and the slot by its name, index or object. */
  removeSlotChild(spine: Node | string, slotOrChild: string | number | DisplayNode | SlotObject): void {
    const registry = this.#registry;
    const rig = (typeof spine === 'string' ? registry.expect(spine) : registry.spineOf(spine))?.rig;
    const given = slotOrChild as Partial<{ bone: object; name: string; data: { name: string } }>;
    const wanted = given.bone ? (given.data?.name ?? given.name) : slotOrChild;
    const slot = rig?.info.slots.find(({ name }, index) =>
      [name, index, rig.attached(name)].includes(wanted as string),
    );
    if (slot) rig?.detach(slot.name);
    this.#registry.wake();
  }

  /** Detaches the game's own objects from their slots, and returns where each one was. */
  releaseSlotChildren(): SlotChild[] {
    const released: SlotChild[] = [];
    for (const { id, rig } of this.#registry.spines.values()) {
      for (const { name } of rig.info.slots) {
        const child = rig.attached(name);
        if (!child || !this.#addedByGame.delete(child)) continue;
        rig.detach(name);
        released.push({ spineID: id, slotName: name, child });
      }
    }
    this.#registry.wake();
    return released;
  }

  /** Runs down, up and click on every button of that key that is not held. Says whether one takes input. */
  press(key: string): boolean {
    const buttons = this.#buttons.all.filter((button) => button.isNamed(key) && button.takesInput);
    for (const button of buttons) button.click();
    return buttons.length > 0;
  }
}
