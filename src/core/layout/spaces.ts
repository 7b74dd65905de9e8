import type { DisplayNode, Point, Rect } from '../../engine/index.js';
import { mapRect, union } from '../stage/rects.js';
import type { LayoutSpine } from './context.js';
import { lineage, type World } from './world.js';

/** Maps a box from one node's units to another's. */
export function boxIn({ engine }: World, to: DisplayNode, from: DisplayNode, box?: Rect): Rect | undefined {
  const { display } = engine;
  if (!box || from === to) return box;
  const mapped = mapRect(box, (corner) => display.toLocal(to, display.toGlobal(from, corner)));
  return mapped && Number.isFinite(mapped.width + mapped.height) ? mapped : undefined;
}

/** The box around what a node draws, in its own units. A spine's takes in what hangs on its slots. */
export function drawnBounds(world: World, node: DisplayNode): Rect | undefined {
  const rig = world.spineOf(node)?.rig;
  if (!rig) return world.engine.display.localBounds(node);
  return rig.info.slots.reduce((box, { name }) => {
    const held = name.startsWith('particles_') ? undefined : rig.attached(name);
    return held?.visible ? union(box, boxIn(world, node, held, drawnBounds(world, held))) : box;
  }, rig.bounds());
}

/** Whether neither a node nor anything that holds it is hidden or scaled to nothing. */
export function isShown(node: DisplayNode): boolean {
  return lineage(node).every(({ visible, scale }) => visible && scale.x !== 0 && scale.y !== 0);
}

/** A slot of a spine. */
export interface Site {
  readonly spine: LayoutSpine;
  readonly slot: string;
}

/** A slot's place in the draw order at each level of the scene, outermost first. */
function drawPath(world: World, { spine, slot }: Site): number[] {
  const nodes = lineage(spine.rig.view);
  const places = nodes.map((node, level) => {
    const rig = world.spineOf(node)?.rig;
    const child = nodes[level - 1];
    if (!rig) return child ? node.children.indexOf(child) : 0;
    const holds = (name: string) => nodes.some((each) => each === rig.attached(name));
    const place = rig.drawOrder().findIndex(({ name }) => (child ? holds(name) : name === slot));
    return place < 0 ? rig.info.slots.length : place;
  });
  return places.reverse();
}

/** The one that is drawn last. What hangs on a slot is over the slot itself. */
export function topmost<Each extends Site>(world: World, sites: readonly Each[]): Each | undefined {
  if (sites.length < 2) return sites[0];
  const placed = sites.map((site) => ({ site, path: drawPath(world, site) }));
  return placed.reduce((top, next) => {
    const level = next.path.findIndex((place, index) => place !== top.path[index]);
    return (next.path[level] ?? -1) > (top.path[level] ?? -1) ? next : top;
  }).site;
}

/** A point of the stage in a node's own units. */
export function pointIn({ engine }: World, node: DisplayNode, global: Point): Point {
  return engine.display.toLocal(node, global);
}
