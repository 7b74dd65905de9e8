import type { DisplayNode } from '../ports/index.js';

/** What a list needs of an actor. */
export interface Listed {
  readonly node: DisplayNode | undefined;
  readonly z: number;
  readonly y: number;
  readonly order: number;
}

type Order = (a: Listed, b: Listed) => number;

const byZ: Order = (a, b) => a.z - b.z || a.order - b.order;
const byZThenY: Order = (a, b) => a.z - b.z || a.y - b.y || a.order - b.order;

/** Sibling actors in one container, back to front. */
export class DrawList<Actor extends Listed> {
  readonly actors: Actor[] = [];
  readonly container: DisplayNode;
  #shown = false;

  constructor(container: DisplayNode) {
    this.container = container;
  }

  /** Brings the container into line with `actors`, touching it only if their order changed. */
  arrange(sortByY: boolean): void {
    const order = sortByY ? byZThenY : byZ;
    if (this.#shown && this.#isSorted(order)) return;
    const { container } = this;
    const nodes = this.actors
      .sort(order)
      .map(({ node }) => node)
      .filter((node) => node !== undefined);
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
    this.actors.length = 0;
    if (this.#shown) this.container.removeChildren();
    this.#shown = false;
  }

  destroy(): void {
    this.clear();
    this.container.destroy();
  }

  #isSorted(order: Order): boolean {
    let previous: Actor | undefined;
    for (const actor of this.actors) {
      if (previous && order(previous, actor) > 0) return false;
      previous = actor;
    }
    return true;
  }
}
