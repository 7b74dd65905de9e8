import type { DisplayNode, Point } from '../../ports/index.js';

/** The members that Pixi's hit tests read, which are much the same on every major. */
export interface HitNode extends DisplayNode {
  interactive?: boolean;
  interactiveChildren?: boolean;
  isMask?: boolean;
  /** Off for a Pixi 8 mask. */
  measurable?: boolean;
  hitArea?: object | null;
  /** The point is the stage's, but on Pixi 8 the node's own. */
  containsPoint?: (point: Point) => boolean;
}

const NOWHERE = { contains: () => false };

const views = /* @__PURE__ */ new WeakSet<DisplayNode>();
const shielded = /* @__PURE__ */ new WeakSet<DisplayNode>();

/** The spines that a layout has made interactive, each with the test of its buttons, if it has any. */
export const sensors = /* @__PURE__ */ new WeakMap<DisplayNode, { contains?: (point: Point) => boolean }>();

/** Whether the game has made the node interactive, or something between it and its spine. */
function takesHits(node: HitNode | null): boolean {
  if (!node) return true;
  if (node.interactive && !sensors.has(node)) return true;
  return !views.has(node) && takesHits(node.parent);
}

/** Pixi clips hits by a mask's own `containsPoint`, so that must go on answering. */
const isMask = (node: HitNode) => node.isMask === true || node.measurable === false;

function shieldNode(node: HitNode): void {
  // Before Pixi 7, a hit test takes a mask for art as well.
  if (node.isMask) node.hitArea ??= NOWHERE;
  if (shielded.has(node)) return;
  shielded.add(node);
  const { containsPoint } = node;
  if (!containsPoint && !views.has(node)) return;
  node.containsPoint = (point) =>
    sensors.get(node)?.contains?.(point) ??
    ((isMask(node) || takesHits(node)) && !!containsPoint?.call(node, point));
}

function shieldChildren({ children }: DisplayNode): void {
  // A Pixi 4 to 7 display object that is no container has no children at all.
  for (const child of (children as readonly DisplayNode[] | undefined) ?? []) {
    if (views.has(child)) continue;
    shieldNode(child);
    shieldChildren(child);
  }
}

/**
 * Under an interactive ancestor, Pixi lets any art take a hit. Runtimes create their nodes lazily, so the nodes are
 * shielded as late as possible: when a hit test reads the spine's `interactiveChildren`.
 */
export function shield(view: HitNode): void {
  views.add(view);
  shieldNode(view);
  let { interactiveChildren } = view;
  Object.defineProperty(view, 'interactiveChildren', {
    configurable: true,
    get() {
      shieldChildren(view);
      return interactiveChildren;
    },
    set: (value: boolean) => (interactiveChildren = value),
  });
}
