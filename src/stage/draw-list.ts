import type { DisplayNode } from '../ports/index.js';

/** What a list needs of an actor. */
export interface Listed {
  readonly node: DisplayNode | undefined;
  readonly z: number;
  readonly y: number;
  readonly order: number;
}

/** An actor's sort keys, copied because a sort would read the actor's own many times. */
interface Entry<Actor> {
  readonly actor: Actor;
  z: number;
  y: number;
  order: number;
}

const compare = (a: Entry<unknown>, b: Entry<unknown>) => a.z - b.z || a.y - b.y || a.order - b.order;

/** Sibling actors in one container, back to front. */
export class DrawList<Actor extends Listed> {
  readonly actors: Actor[] = [];
  readonly container: DisplayNode;
  #entries: Entry<Actor>[] = [];
  #shown = false;

  constructor(container: DisplayNode) {
    this.container = container;
  }

  /** Brings the container into line with `actors`, touching it only if their order changed. */
  arrange(sortByY: boolean): void {
    const { actors, container } = this;
    if (!this.#shown) this.#entries = actors.map((actor) => ({ actor, z: 0, y: 0, order: 0 }));
    if (this.#readKeys(sortByY) && this.#shown) return;

    const nodes: DisplayNode[] = [];
    this.#entries.sort(compare).forEach(({ actor }, index) => {
      actors[index] = actor;
      if (actor.node) nodes.push(actor.node);
    });
    const children = container.children as DisplayNode[];
    if (nodes.length === children.length && nodes.every((node) => node.parent === container)) {
      // Adding each node again is slow in Pixi. Adding only the last is enough to announce the new order.
      nodes.forEach((node, index) => (children[index] = node));
      nodes.splice(0, nodes.length - 1);
    } else container.removeChildren();
    for (const node of nodes) container.addChild(node);
    this.#shown = true;
  }

  /** Empties the container in one go: Pixi takes linear time to remove each single child. */
  clear(): void {
    this.actors.length = this.#entries.length = 0;
    if (this.#shown) this.container.removeChildren();
    this.#shown = false;
  }

  destroy(): void {
    this.clear();
    this.container.destroy();
  }

  /** Says whether the entries are still in order. */
  #readKeys(sortByY: boolean): boolean {
    let isSorted = true;
    let previous: Entry<Actor> | undefined;
    for (const entry of this.#entries) {
      const { actor } = entry;
      entry.z = actor.z;
      entry.y = sortByY ? actor.y : 0;
      entry.order = actor.order;
      if (previous && compare(previous, entry) > 0) isSorted = false;
      previous = entry;
    }
    return isSorted;
  }
}
