import type { Point, Rect } from '../ports/index.js';
import type { Actor } from './actor.js';
import { intersection, mapRect, union } from '../shared/rects.js';
import { between } from './rig-parts.js';

/** Maps a point from an actor's own units to its parent's, through the slot that it may hang on. In place. */
function up(actor: Actor, point: Point): Point {
  actor.placement.toParent(point);
  const { parent } = actor;
  const holder = actor.attach ? parent?.lists?.slots.get(actor.attach)?.list.container : undefined;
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
  const holder = parent.lists?.slots.get(actor.attach)?.list.container;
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

const probe: Point = { x: 0, y: 0 };

/** Whether an actor's origin is in the stage's box: the cheap way to know that it may be seen. */
export function isOriginInView(actor: Actor): boolean {
  probe.x = probe.y = 0;
  return actor.stage?.view.shows(toScreen(actor, probe)) ?? false;
}

/** Whether a filter on an actor or above it may draw beyond the art, as a blur or a shadow does. */
function isSpread(actor: Actor | undefined): boolean {
  if (!actor) return false;
  const { look } = actor;
  return Boolean(look && (look.filters.length || /blur|shadow/i.test(look.filter))) || isSpread(actor.parent);
}

/** Whether what an actor draws in a rectangle of its own units may reach into the stage's box. */
export function isInView(actor: Actor, rect: Rect): boolean {
  const view = actor.stage?.view;
  if (!view) return false;
  const { width, height, margin } = view;
  // A bit for each side of the box that every corner so far lies beyond.
  let beyond = 0b1111;
  for (let corner = 0; corner < 4 && beyond; corner++) {
    probe.x = rect.x + (corner & 1) * rect.width;
    probe.y = rect.y + (corner >> 1) * rect.height;
    const { x, y } = toScreen(actor, probe);
    beyond &=
      +(x < -margin) | (+(x > width + margin) << 1) | (+(y < -margin) << 2) | (+(y > height + margin) << 3);
  }
  return beyond === 0 || isSpread(actor);
}
