import type { Point } from '../ports/index.js';
import { contains } from '../shared/rects.js';
import type { Actor, ContentHit } from './actor.js';
import type { SlotList } from './child-lists.js';
import type { DrawList } from './draw-list.js';
import { between } from './rig-parts.js';

export interface Hit extends ContentHit {
  actor: Actor;
}

type Found = ReadonlySet<Actor> | undefined;

/**
 * The topmost actor drawn at a point in the units of `actor`'s parent. A search for all that are there passes
 * those that it has `found`. That is no pointer, so it does not pass through what is `inert`.
 */
export function hitTest(actor: Actor, inParent: Point, found?: Found): Hit | undefined {
  if (actor.hidden || (actor.inert && !found) || actor.alpha === 0) return undefined;
  const point = actor.placement.fromParent(inParent);
  if (actor.mask && !contains(actor.mask, point)) return undefined;
  const loose = actor.lists && hitList(actor.lists.loose, point, found);
  if (loose || !actor.content) return loose;
  const own = found?.has(actor) ? undefined : actor.hit(point);
  return hitSlots(actor, point, own?.slot, found) ?? (own && { ...own, actor });
}

function hitList({ actors }: DrawList<Actor>, point: Point, found: Found): Hit | undefined {
  let hit: Hit | undefined;
  actors.findLast((actor) => (hit = hitTest(actor, point, found)));
  return hit;
}

/** Tests the children that hang on slots, but for those which the slot `cover` is drawn over. */
function hitSlots(actor: Actor, point: Point, cover: string | undefined, found: Found): Hit | undefined {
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
    const hit = hitList(list, between(actor, lists.node, list.container, point), found);
    if (hit && !actor.isClippedAt?.({ rig, name: slot }, point)) return hit;
  }
  return undefined;
}
