import type { Point, Rect } from '../ports/index.js';
import type { Actor } from './actor.js';
import { intersection, mapRect, union } from '../shared/rects.js';
import { between } from './rig-parts.js';

/** Maps a point from an actor's own units to its parent's, through the slot that it may hang on. In place. */
function up(actor: Actor, point: Point): Point {
  actor.placement.toParent(point);
  const { parent } = actor;
  const holder = actor.attach ? parent?.lists?.slots?.containerAt(actor.attach) : undefined;
  return holder && parent?.node ? Object.assign(point, between(parent, holder, parent.node, point)) : point;
}

/** Maps a point from an actor's own units to CSS pixels from the stage's top left, in place. */
export function toScreen(actor: Actor, point: Point): Point {
  for (let at: Actor | undefined = actor; at; at = at.parent) up(at, point);
  return point;
}

/** Maps a point from an actor's own units to those of its layer, in place. */
export function toLayer(actor: Actor, point: Point): Point {
  // A layer's parent is the scene, which has none.
  for (let at = actor; at.parent?.parent; at = at.parent) up(at, point);
  return point;
}

/** The inverse of `toScreen`. */
export function fromScreen(actor: Actor, screen: Point): Point {
  const { parent } = actor;
  if (!parent) return actor.placement.fromParent(screen);
  const point = fromScreen(parent, screen);
  const holder = parent.lists?.slots?.containerAt(actor.attach);
  return actor.placement.fromParent(
    holder && parent.node ? between(parent, parent.node, holder, point) : point,
  );
}

/** The box around the `bounds` of an actor and its descendants, in its own units. */
function boundsWithin(actor: Actor, evenHidden: boolean): Rect | undefined {
  let box = actor.bounds();
  for (const child of actor.children) {
    const inner = child.hidden && !evenHidden ? undefined : boundsWithin(child, evenHidden);
    box = union(box, inner && mapRect(inner, (corner) => up(child, corner)));
  }
  return actor.mask ? intersection(box, actor.mask) : box;
}

/** The box around what shows in some actors, or while nothing does, around what is hidden. */
export function frameAround(actors: readonly Actor[]): Rect | undefined {
  const around = (evenHidden: boolean) =>
    actors.map((actor) => boundsWithin(actor, evenHidden)).reduce(union, undefined);
  return around(false) ?? around(true);
}
