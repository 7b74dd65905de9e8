import type { DisplayNode, DisplayPort, Rig } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';
import { DrawList, type Listed } from './draw-list.js';
import { unknownPart, type RigOwner } from './rig-parts.js';

/** What the lists need of an actor, as a child or as the parent. */
export interface Relative<Actor> extends Listed, RigOwner {
  readonly attach: string;
  readonly listener: { warning?(problem: Problem): void } | undefined;
  readonly children: Iterable<Actor>;
  readonly sortsByY: boolean;
  readonly hasRigs: boolean;
  repose(): void;
}

/** The children that hang on one Spine slot. */
export interface SlotList<Actor extends Listed> {
  readonly list: DrawList<Actor>;
  readonly rig: Rig;
  readonly slot: string;
  /** What a layout had there, to put back. */
  readonly displaced: DisplayNode | undefined;
  readonly followAttachment: boolean;
}

/** Sorts a mounted actor's children into containers: one over its own content, and one on each slot in use. */
export class ChildLists<Actor extends Relative<Actor>> {
  /** Holds the actor's content, then its loose children. */
  readonly node: DisplayNode;
  readonly loose: DrawList<Actor>;
  readonly slots = new Map<string, SlotList<Actor>>();
  readonly #parent: Actor;
  readonly #display: DisplayPort;
  readonly #warned = new WeakMap<Actor, string>();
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
    for (const { list } of this.slots.values()) list.clear();
  }

  /** Lets go of every slot, as their rigs are about to go. */
  unhang(): void {
    this.clear();
    for (const path of this.slots.keys()) this.#unhang(path);
  }

  arrange(): void {
    if (!this.#filled) this.#fill();
    if (this.#sorted) return;
    this.#sorted = true;
    this.loose.arrange(this.#parent.sortsByY);
    for (const { list } of this.slots.values()) list.arrange(false);
  }

  destroy(): void {
    this.unhang();
    this.loose.destroy();
    this.node.destroy();
  }

  #fill(): void {
    this.#filled = true;
    for (const child of this.#parent.children) this.#listFor(child)?.actors.push(child);
    for (const [path, { list }] of this.slots) if (!list.actors.length) this.#unhang(path);
  }

  #listFor(child: Actor): DrawList<Actor> | undefined {
    const path = child.attach;
    if (!path) return this.loose;
    // With no skeleton yet, the child waits unseen rather than flash at the origin.
    if (this.#parent.hasRigs && !this.#parent.content) return undefined;
    const hung = this.slots.get(path) ?? this.#hang(path);
    if (!hung && this.#warned.get(child) !== path) {
      this.#warned.set(child, path);
      child.listener?.warning?.(unknownPart(this.#parent, 'slot', path));
    }
    return hung?.list ?? this.loose;
  }

  #hang(path: string): SlotList<Actor> | undefined {
    const { rig, name } = this.#parent.rigPart(path) ?? {};
    const slot = rig?.info.slots.find((slot) => slot.name === name);
    if (!rig || !slot) return undefined;
    const list = new DrawList<Actor>(new this.#display.Container());
    const displaced = rig.attached(slot.name);
    const hung = { list, rig, slot: slot.name, displaced, followAttachment: slot.hasPoint };
    rig.attach(slot.name, list.container, hung);
    this.slots.set(path, hung);
    this.#parent.repose();
    return hung;
  }

  #unhang(path: string): void {
    const hung = this.slots.get(path);
    if (!hung) return;
    const { rig, slot, displaced } = hung;
    if (rig.attached(slot) === hung.list.container) {
      rig.detach(slot);
      if (displaced) rig.attach(slot, displaced, hung);
      this.#parent.repose();
    }
    hung.list.destroy();
    this.slots.delete(path);
  }
}
