import type { Point } from '../ports/index.js';
import { contains } from '../shared/rects.js';
import type { Actor, ContentHit } from './actor.js';
import type { DrawList } from './draw-list.js';

export interface Hit extends ContentHit {
  actor: Actor;
}

export interface Search {
  /** The actors already found, in a search for all at a point. Such a search finds `inert` actors too. */
  found?: ReadonlySet<Actor>;
  /** Goes by bounding-box attachments, in place of art. */
  byAreas?: boolean;
}

/** The topmost actor drawn at a point in the units of `actor`'s parent. */
export function hitTest(actor: Actor, inParent: Point, search: Search = {}): Hit | undefined {
  const { found, byAreas } = search;
  if (actor.hidden || (actor.inert && !found) || actor.alpha === 0) return undefined;
  const point = actor.placement.fromParent(inParent);
  if (actor.mask && !contains(actor.mask, point)) return undefined;
  const { lists } = actor;
  const loose = lists && hitList(lists.loose, point, search);
  if (loose || !actor.content) return loose;
  const own = found?.has(actor) ? undefined : byAreas ? hitArea(actor, point) : actor.hit(point);
  const hung = lists?.slots?.hit(lists.node, point, own?.slot, (list, at) => hitList(list, at, search));
  return hung ?? (own && { ...own, actor });
}

function hitArea(actor: Actor, point: Point): ContentHit | undefined {
  return actor.areaAt?.(point) === undefined ? undefined : {};
}

function hitList({ actors }: DrawList<Actor>, point: Point, search: Search): Hit | undefined {
  let hit: Hit | undefined;
  actors.findLast((actor) => (hit = hitTest(actor, point, search)));
  return hit;
}
