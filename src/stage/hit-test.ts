import type { Point } from '../ports/index.js';
import { contains } from '../shared/rects.js';
import type { Actor, ContentHit } from './actor.js';
import type { SlotList } from './child-lists.js';
import type { DrawList } from './draw-list.js';
import { between } from './rig-parts.js';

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
  const loose = actor.lists && hitList(actor.lists.loose, point, search);
  if (loose || !actor.content) return loose;
  const own = found?.has(actor) ? undefined : byAreas ? hitArea(actor, point) : actor.hit(point);
  return hitSlots(actor, point, own?.slot, search) ?? (own && { ...own, actor });
}

function hitArea(actor: Actor, point: Point): ContentHit | undefined {
  return actor.areaAt?.(point) === undefined ? undefined : {};
}

function hitList({ actors }: DrawList<Actor>, point: Point, search: Search): Hit | undefined {
  let hit: Hit | undefined;
  actors.findLast((actor) => (hit = hitTest(actor, point, search)));
  return hit;
}

/** Tests the children that hang on slots, but for those which the slot `cover` is drawn over. */
function hitSlots(actor: Actor, point: Point, cover: string | undefined, search: Search): Hit | undefined {
  const { lists } = actor;
  if (!lists?.slots.size) return undefined;
  const depth = ({ rig }: SlotList<Actor>, slot: string) =>
    rig.drawOrder().findIndex(({ name }) => name === slot);
  const covering = cover === undefined ? undefined : actor.rigPart(cover);
  const isCovered = (hung: SlotList<Actor>) =>
    hung.rig === covering?.rig && depth(hung, hung.slot) < depth(hung, covering.name);
  const frontToBack = [...lists.slots.values()]
    .filter((hung) => hung.list.container.visible && !isCovered(hung))
    .sort((a, b) => depth(b, b.slot) - depth(a, a.slot));
  for (const { list, rig, slot } of frontToBack) {
    const hit = hitList(list, between(actor, lists.node, list.container, point), search);
    if (hit && !actor.isClippedAt?.({ rig, name: slot }, point)) return hit;
  }
  return undefined;
}
