import type { DisplayNode, DisplayPort } from '../ports/index.js';
import { DrawList } from './draw-list.js';
import type { Relative, SlotLists } from './slot-lists.js';

/** Sorts a mounted actor's children into containers: one over its own content, and one on each slot in use. */
export class ChildLists<Actor extends Relative<Actor>> {
  /** Holds the actor's content, then its loose children. */
  readonly node: DisplayNode;
  readonly loose: DrawList<Actor>;
  /** From the first child that names a slot. */
  slots: SlotLists<Actor> | undefined;
  readonly #parent: Actor;
  readonly #display: DisplayPort;
  #filled = false;
  #sorted = false;

  constructor(parent: Actor, display: DisplayPort) {
    this.#parent = parent;
    this.#display = display;
    this.node = new display.Container();
    this.loose = new DrawList(new display.Container());
    this.node.addChild(this.loose.container);
  }

  /** A child's place in the order may have changed. */
  unsort(): void {
    this.#sorted = false;
  }

  /** A child came, went, or has another node or slot. */
  clear(): void {
    if (!this.#filled) return;
    this.#filled = this.#sorted = false;
    this.loose.clear();
    this.slots?.clear();
  }

  /** Lets go of every slot, as their rigs are about to go. */
  unhang(): void {
    this.clear();
    this.slots?.dropEmpty();
  }

  arrange(): void {
    if (!this.#filled) this.#fill();
    if (this.#sorted) return;
    this.#sorted = true;
    this.loose.arrange(this.#parent.sortsByY);
    this.slots?.arrange();
  }

  destroy(): void {
    this.unhang();
    this.loose.destroy();
    this.node.destroy();
  }

  #fill(): void {
    const parent = this.#parent;
    const create = parent.stage?.createSlotLists;
    this.#filled = true;
    for (const child of parent.children) {
      if (!child.attach) this.loose.actors.push(child);
      else if (create) (this.slots ??= create(parent, this.#display, this.loose)).add(child);
    }
    this.slots?.dropEmpty();
  }
}
