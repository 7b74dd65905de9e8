import type { Point } from '../ports/index.js';
import type { Actor, ContentHit } from './actor.js';
import type { SlotList } from './child-lists.js';
import type { DrawList } from './draw-list.js';
import { between } from './rig-parts.js';

export interface Hit extends ContentHit {
  actor: Actor;
}

/** The topmost actor drawn at a point in the units of `actor`'s parent. */
export function hitTest(actor: Actor, inParent: Point): Hit | undefined {
  if (actor.hidden || actor.inert || actor.alpha === 0) return undefined;
  const point = actor.placement.fromParent(inParent);
  const loose = actor.lists && hitList(actor.lists.loose, point);
  if (loose || !actor.content) return loose;
  const own = actor.hit(point);
  return hitSlots(actor, point, own?.slot) ?? (own && { ...own, actor });
}

function hitList({ actors }: DrawList<Actor>, point: Point): Hit | undefined {
  let hit: Hit | undefined;
  actors.findLast((actor) => (hit = hitTest(actor, point)));
  return hit;
}

/** Tests the children that hang on slots, but for those which the slot `cover` is drawn over. */
function hitSlots(actor: Actor, point: Point, cover: string | undefined): Hit | undefined {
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
  for (const { list } of frontToBack) {
    const hit = hitList(list, between(actor, lists.node, list.container, point));
    if (hit) return hit;
  }
  return undefined;
}
