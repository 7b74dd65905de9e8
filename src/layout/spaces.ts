import type { DisplayNode, Point, Rect } from '../ports/index.js';
import { mapRect, union } from '../shared/rects.js';
import type { Instance } from './instance.js';
import { lineage, type SpineRegistry } from './spine-registry.js';

/** Maps a box from one node's units to another's. */
export function boxIn(
  { engine }: SpineRegistry,
  to: DisplayNode,
  from: DisplayNode,
  box?: Rect,
): Rect | undefined {
  const { display } = engine;
  if (!box || from === to) return box;
  const mapped = mapRect(box, (corner) => display.toLocal(to, display.toGlobal(from, corner)));
  return mapped && Number.isFinite(mapped.width + mapped.height) ? mapped : undefined;
}

/** The box around what a node draws, in its own units. A spine's takes in what hangs on its slots. */
export function drawnBounds(registry: SpineRegistry, node: DisplayNode): Rect | undefined {
  const rig = registry.spineOf(node)?.rig;
  if (!rig) return registry.engine.display.localBounds(node);
  return rig.info.slots.reduce((box, { name }) => {
    const held = name.startsWith('particles_') ? undefined : rig.attached(name);
    return held?.visible ? union(box, boxIn(registry, node, held, drawnBounds(registry, held))) : box;
  }, rig.bounds());
}

/** Whether neither a node nor anything that holds it is hidden or scaled to nothing. */
export function isShown(node: DisplayNode): boolean {
  return lineage(node).every(({ visible, scale }) => visible && scale.x !== 0 && scale.y !== 0);
}

/** A slot of a spine. */
export interface SpineSlot {
  readonly spine: Instance;
  readonly slot: string;
}

/** A slot, then the slot that its spine is attached to, and so on outward. */
function outwardFrom(registry: SpineRegistry, site: SpineSlot): SpineSlot[] {
  const chain = lineage(site.spine.rig.view);
  const nodes = new Set<DisplayNode | undefined>(chain);
  const holders = chain.slice(1).flatMap((node) => {
    const spine = registry.spineOf(node);
    const held = spine?.rig.info.slots.find(({ name }) => nodes.has(spine.rig.attached(name)));
    return spine && held ? { spine, slot: held.name } : [];
  });
  return [site, ...holders];
}

/** Whether a clip, of the slot's own spine or of an outer one, cuts away a point of the stage. */
export function isClipped(registry: SpineRegistry, site: SpineSlot, global: Point): boolean {
  return outwardFrom(registry, site).some(({ spine: { rig }, slot }) => {
    const { x, y } = registry.engine.display.toLocal(rig.view, global);
    return rig.slot(slot)?.isClippedAt(x, y);
  });
}

/** A slot's index in the draw order at each level of the scene, outermost first. */
function drawPath(registry: SpineRegistry, site: SpineSlot): number[] {
  const sites = outwardFrom(registry, site);
  const places = lineage(site.spine.rig.view).map((node, level, nodes) => {
    const own = sites.find(({ spine }) => spine.rig.view === node);
    if (own) return own.spine.rig.drawOrder().findIndex(({ name }) => name === own.slot);
    return node.children.findIndex((child) => child === nodes[level - 1]);
  });
  return places.reverse();
}

/** The slot that is drawn last. An attached node is drawn over its own slot. */
export function topmost<Each extends SpineSlot>(
  registry: SpineRegistry,
  sites: readonly Each[],
): Each | undefined {
  if (sites.length < 2) return sites[0];
  const placed = sites.map((site) => ({ site, path: drawPath(registry, site) }));
  return placed.reduce((top, next) => {
    const level = next.path.findIndex((place, index) => place !== top.path[index]);
    return (next.path[level] ?? -1) > (top.path[level] ?? -1) ? next : top;
  }).site;
}
