// Where an element's art is. "Screen" is CSS pixels from the stage's top left.
import type { DisplayNode, Point, PointMap, Rect, Rig } from '../../src/ports/index.js';
import { mapRect, union } from '../../src/shared/rects.js';
import type { Actor } from '../../src/stage/actor.js';
import { lineage, withinMasks, worldBounds } from '../../src/stage/drawn-bounds.js';
import { between, bonePosition } from '../../src/stage/rig-parts.js';
import { toScreen } from '../../src/stage/spaces.js';
import { flushUpdates } from '../base/updates.js';
import type { PointerHost } from '../host/pointers.js';

/** A bone has no art, so it stands for a square around its joint. In CSS pixels. */
const JOINT_SIDE = 12;

/** An element that may stand for a part of a skeleton or a layout. */
export interface PartElement extends Element {
  readonly name?: string;
  readonly spineId?: string;
}

interface ArtOwner {
  readonly actor?: Actor;
  readonly host: PointerHost;
}

/** The tag that an element's class was written for, whatever name the page has registered. */
export const tagOf = (element: Element) => (element.constructor as { tag?: string }).tag;

const screenOf = (actor: Actor) => (point: Point) => toScreen(actor, point);

/** Whether a node is `outer` or lies in it. */
const isWithin = (node: DisplayNode | null, outer: DisplayNode): boolean =>
  node !== null && (node === outer || isWithin(node.parent, outer));

/** A layout hides a spine by the nodes between that spine and itself. */
const showsIn = (node: DisplayNode | null, content: DisplayNode | undefined): boolean =>
  node === content || (node !== null && node.visible && node.alpha > 0 && showsIn(node.parent, content));

function rigToScreen(actor: Actor, { view }: Rig): PointMap {
  return (point) => toScreen(actor, between(actor, view, actor.content ?? view, point));
}

function slotRect(actor: Actor, path: string): Rect | undefined {
  const part = actor.rigPart(path);
  const bounds = part && showsIn(part.rig.view, actor.content) && part.rig.slot(part.name)?.bounds();
  return part && bounds ? mapRect(bounds, rigToScreen(actor, part.rig)) : undefined;
}

function boneRect(actor: Actor, path: string): Rect | undefined {
  const joint = bonePosition(actor, path);
  if (!joint) return undefined;
  const { x, y } = toScreen(actor, joint);
  return { x: x - JOINT_SIDE / 2, y: y - JOINT_SIDE / 2, width: JOINT_SIDE, height: JOINT_SIDE };
}

/** Around one spine of a layout, and the spines that are nested in it. */
function spineRect(actor: Actor, spineId: string): Rect | undefined {
  const rigs = new Map(actor.rigs());
  const outer = rigs.get(`${spineId}/`)?.view;
  return [...rigs.values()]
    .filter(({ view }) => outer && isWithin(view, outer) && showsIn(view, actor.content))
    .map((rig) => rig.bounds(rigToScreen(actor, rig)))
    .reduce(union, undefined);
}

const PART_RECTS: Record<string, typeof slotRect | undefined> = {
  'spine-slot': slotRect,
  'spine-bone': boneRect,
  'spine-instance': spineRect,
};

export const isPart = (element: Element) => PART_RECTS[tagOf(element) ?? ''] !== undefined;

/** On screen, the art of a posed actor without its children, or that of one of its parts. */
export function artRect(actor: Actor, part?: PartElement): Rect | undefined {
  if (!actor.content || lineage(actor).some(({ hidden }) => hidden)) return undefined;
  const rect = part
    ? PART_RECTS[tagOf(part) ?? '']?.(actor, part.spineId ?? part.name ?? '')
    : actor.drawnBounds(screenOf(actor));
  return withinMasks(actor, rect, screenOf);
}

/** Maps the viewport to a stage's screen, through any flat CSS transform. */
export function viewportToScreen({ box, stage }: PointerHost): DOMMatrix {
  const at = (x: number, y: number) => box.space.toBox(x, y, stage.view);
  const [{ x, y }, across, down] = [at(0, 0), at(1, 0), at(0, 1)];
  return new DOMMatrix([across.x - x, across.y - y, down.x - x, down.y - y, x, y]);
}

export function transformRect(rect: Rect, matrix: DOMMatrix): Rect | undefined {
  return mapRect(rect, (corner) => {
    const { x, y } = matrix.transformPoint(corner);
    return { x, y };
  });
}

/** The `getBoundingClientRect()` of a drawable element in a stage, or of one of its parts, if there is art to measure. */
export function clientRect(owner: ArtOwner | undefined, part?: PartElement): DOMRect | undefined {
  flushUpdates();
  if (!owner?.actor?.stage) return undefined;
  const { actor, host } = owner;
  const { stage } = host;
  if (part ? !isPart(part) : actor === stage.subject) return undefined;
  if (!stage.stepping) host.box.measure();
  stage.updateView();
  // This also poses the actor, which a part needs too.
  const world = worldBounds(actor);
  const onScreen = part
    ? artRect(actor, part)
    : world && mapRect(world, ({ x, y }) => stage.view.worldToScreen(x, y));
  const rect = onScreen && transformRect(onScreen, viewportToScreen(host).inverse());
  // A stage that is not rendered has no inverse.
  return rect && Number.isFinite(rect.width) ? DOMRect.fromRect(rect) : undefined;
}
