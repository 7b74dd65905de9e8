import type { AttachToSlot, DisplayNode, DisplayPort, Point } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';
import { DrawList, type Listed } from './draw-list.js';
import { between, unknownPart, type RigOwner, type RigPart } from './rig-parts.js';

/** What the lists need of an actor, as a child or as the parent. */
export interface Relative<Actor> extends Listed, RigOwner {
  readonly attach: string;
  readonly listener: { warning?(problem: Problem): void } | undefined;
  readonly children: Iterable<Actor>;
  readonly sortsByY: boolean;
  readonly hasRigs: boolean;
  readonly stage: { readonly createSlotLists: SlotListsFactory | undefined } | undefined;
  repose(): void;
  isClippedAt?(slot: RigPart, point: Point): boolean | undefined;
}

export type SlotListsFactory = <Actor extends Relative<Actor>>(
  parent: Actor,
  display: DisplayPort,
  loose: DrawList<Actor>,
) => SlotLists<Actor>;

/** The children that hang on one Spine slot. */
interface Hung<Actor extends Listed> extends RigPart {
  readonly list: DrawList<Actor>;
  /** What a layout had there, to put back. */
  readonly displaced: DisplayNode | undefined;
  readonly followAttachment: boolean;
}

const depthOf = ({ rig, name }: RigPart) => rig.drawOrder().findIndex((slot) => slot.name === name);

/** Hangs the children of an actor on the slots that they name, with a list for each slot. */
export class SlotLists<Actor extends Relative<Actor>> {
  readonly #attach: AttachToSlot;
  readonly #parent: Actor;
  readonly #display: DisplayPort;
  /** Takes a child whose slot does not exist. */
  readonly #loose: DrawList<Actor>;
  readonly #byPath = new Map<string, Hung<Actor>>();
  readonly #warned = new WeakMap<Actor, string>();

  constructor(attach: AttachToSlot, parent: Actor, display: DisplayPort, loose: DrawList<Actor>) {
    this.#attach = attach;
    this.#parent = parent;
    this.#display = display;
    this.#loose = loose;
  }

  add(child: Actor): void {
    // With no skeleton yet, the child waits unseen rather than flash at the origin.
    if (this.#parent.hasRigs && !this.#parent.content) return;
    const path = child.attach;
    const hung = this.#byPath.get(path) ?? this.#hang(path);
    if (!hung && this.#warned.get(child) !== path) {
      this.#warned.set(child, path);
      child.listener?.warning?.(unknownPart(this.#parent, 'slot', path));
    }
    (hung?.list ?? this.#loose).actors.push(child);
  }

  clear(): void {
    for (const { list } of this.#byPath.values()) list.clear();
  }

  arrange(): void {
    for (const { list } of this.#byPath.values()) list.arrange(false);
  }

  /** Lets go of each slot that has no child. */
  dropEmpty(): void {
    for (const [path, hung] of this.#byPath) {
      const { list, rig, name, displaced } = hung;
      if (list.actors.length) continue;
      if (rig.attached(name) === list.container) {
        rig.detach(name);
        if (displaced) this.#attach(rig, name, displaced, hung);
        this.#parent.repose();
      }
      list.destroy();
      this.#byPath.delete(path);
    }
  }

  /** The container of the children on a slot. */
  containerAt(path: string): DisplayNode | undefined {
    return this.#byPath.get(path)?.list.container;
  }

  /** The children on all slots, back to front. */
  drawOrder(): Actor[] {
    const slots = [...this.#byPath.values()].sort((a, b) => depthOf(a) - depthOf(b));
    return slots.flatMap(({ list }) => list.actors);
  }

  /**
   * Front to back, tests the lists that show at a point in the units of `node`, but for those which the slot `cover` is
   * drawn over. `test` gets the point in the units of each list.
   */
  hit<Hit>(
    node: DisplayNode,
    point: Point,
    cover: string | undefined,
    test: (list: DrawList<Actor>, point: Point) => Hit | undefined,
  ): Hit | undefined {
    const parent = this.#parent;
    const covering = cover === undefined ? undefined : parent.rigPart(cover);
    const isCovered = (hung: RigPart) => hung.rig === covering?.rig && depthOf(hung) < depthOf(covering);
    const frontToBack = [...this.#byPath.values()]
      .filter((hung) => hung.list.container.visible && !isCovered(hung))
      .sort((a, b) => depthOf(b) - depthOf(a));
    for (const hung of frontToBack) {
      const hit = test(hung.list, between(parent, node, hung.list.container, point));
      if (hit && !parent.isClippedAt?.(hung, point)) return hit;
    }
    return undefined;
  }

  #hang(path: string): Hung<Actor> | undefined {
    const { rig, name } = this.#parent.rigPart(path) ?? {};
    const slot = rig?.info.slots.find((slot) => slot.name === name);
    if (!rig || !slot) return undefined;
    const list = new DrawList<Actor>(new this.#display.Container());
    const displaced = rig.attached(slot.name);
    const hung = { list, rig, name: slot.name, displaced, followAttachment: slot.hasPoint };
    this.#attach(rig, slot.name, list.container, hung);
    this.#byPath.set(path, hung);
    this.#parent.repose();
    return hung;
  }
}
