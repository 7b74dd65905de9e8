import type { Point, Rect } from '../ports/index.js';
import { corners, intersection, mapRect, union } from '../shared/rects.js';
import type { Actor } from './actor.js';

/** The corners of a convex polygon. */
type Shape = readonly Point[];

const toWorld = (actor: Actor) => (point: Point) => actor.stage?.layers.toWorld(actor, point) ?? point;

function lineage(actor: Actor | undefined): Actor[] {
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

function boxAround(actors: Actor[]): Rect | undefined {
  const masked = (box: Rect | undefined, by: Actor) =>
    by.mask ? intersection(box, mapRect(by.mask, toWorld(by))) : box;
  return actors
    .map((actor) => lineage(actor).reduce(masked, actor.drawnBounds(toWorld(actor))))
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
    const across = (points: Shape) => points.map(({ x, y }) => x * (to.y - from.y) - y * (to.x - from.x));
    const [a, b] = [across(shape), across(other)];
    const isEdge = to.x !== from.x || to.y !== from.y;
    return isEdge && Math.min(Math.max(...a), Math.max(...b)) <= Math.max(Math.min(...a), Math.min(...b));
  });
}

/** Each counts by the bounding-box attachments that it shows, or with none by its `worldBounds`. */
export function overlap(first: Actor, second: Actor): boolean {
  const others = first.stage === second.stage ? shapesOf(second) : [];
  return shapesOf(first).some((a) => others.some((b) => !hasDividingEdge(a, b) && !hasDividingEdge(b, a)));
}
