import type { Point, PointMap, Rect } from '../ports/index.js';
import { intersection, mapRect, union } from '../shared/rects.js';
import type { Actor } from './actor.js';

export const toWorld = (actor: Actor) => (point: Point) => actor.stage?.layers.toWorld(actor, point) ?? point;

export function lineage(actor: Actor | undefined): Actor[] {
  return actor ? [actor, ...lineage(actor.parent)] : [];
}

/** Shows an actor's pending changes, ahead of the stage's next step. */
export function poseForQuery(actor: Actor): void {
  const { stage } = actor;
  // What hangs on a slot moves when the slot's owner is posed.
  if (stage?.dirty && !stage.posing)
    (lineage(actor).findLast(({ attach }) => attach)?.parent ?? actor).pose();
}

/** Poses an actor, and lists it and its descendants, except hidden ones. */
export function shownIn(actor: Actor): Actor[] {
  poseForQuery(actor);
  const above = lineage(actor);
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

export function boxAround(actors: Actor[]): Rect | undefined {
  return actors
    .map((actor) => withinMasks(actor, actor.drawnBounds(toWorld(actor)), toWorld))
    .reduce(union, undefined);
}

/** The box in the world around what an actor and its descendants draw now. */
export function worldBounds(actor: Actor): Rect | undefined {
  return boxAround(shownIn(actor));
}
