import type { Point, PointMap, Rect } from '../ports/index.js';
import { corners, intersection, mapRect, union } from '../shared/rects.js';
import type { Actor } from './actor.js';

/** The corners of a convex polygon. */
type Shape = readonly Point[];

const toWorld = (actor: Actor) => (point: Point) => actor.stage?.layers.toWorld(actor, point) ?? point;

export function lineage(actor: Actor | undefined): Actor[] {
  return actor ? [actor, ...lineage(actor.parent)] : [];
}

/** An actor and its descendants, posed, but for those that are hidden. */
function shownIn(actor: Actor): Actor[] {
  const { stage } = actor;
  const above = lineage(actor);
  // What hangs on a slot moves when the slot's owner is posed.
  if (stage?.dirty && !stage.posing) (above.findLast(({ attach }) => attach)?.parent ?? actor).pose();
  const family = (each: Actor): Actor[] => (each.hidden ? [] : [each, ...[...each.children].flatMap(family)]);
  return above.some(({ hidden }) => hidden) ? [] : family(actor);
}

/** What is left of a box within the masks of an actor and its ancestors. `mapOf` leads from each to the box's space. */
export function withinMasks(
  actor: Actor,
  box: Rect | undefined,
  mapOf: (actor: Actor) => PointMap,
): Rect | undefined {
  return lineage(actor).reduce(
    (left, by) => (by.mask ? intersection(left, mapRect(by.mask, mapOf(by))) : left),
    box,
  );
}

function boxAround(actors: Actor[]): Rect | undefined {
  return actors
    .map((actor) => withinMasks(actor, actor.drawnBounds(toWorld(actor)), toWorld))
    .reduce(union, undefined);
}

/** The box in the world around what an actor and its descendants draw now. */
export function worldBounds(actor: Actor): Rect | undefined {
  return boxAround(shownIn(actor));
}

function shapesOf(actor: Actor): Shape[] {
  const actors = shownIn(actor);
  const boxes = actors.flatMap((each) => each.boundingBoxes?.(toWorld(each)) ?? []);
  const box = boxes.length ? undefined : boxAround(actors);
  return box ? [corners(box)] : boxes;
}

/** Two convex shapes are apart when, across some edge of one, each lies wholly to its own side. */
function hasDividingEdge(shape: Shape, other: Shape): boolean {
  return shape.some((to, corner) => {
    const from = shape.at(corner - 1) as Point;
    // A shape that is scaled to nothing has edges of no length, and any direction will do for those.
    const dy = to.y - from.y;
    const dx = to.x - from.x || Number(!dy);
    const across = (points: Shape) => points.map(({ x, y }) => x * dy - y * dx);
    const [a, b] = [across(shape), across(other)];
    return Math.min(Math.max(...a), Math.max(...b)) <= Math.max(Math.min(...a), Math.min(...b));
  });
}

/** Each counts by the bounding-box attachments that it shows, or with none by its `worldBounds`. */
export function overlap(first: Actor, second: Actor): boolean {
  const others = first.stage === second.stage ? shapesOf(second) : [];
  return shapesOf(first).some((a) => others.some((b) => !hasDividingEdge(a, b) && !hasDividingEdge(b, a)));
}
