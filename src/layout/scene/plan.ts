import { enforceLimit } from '../../shared/content-limits.js';
import type { Instance, InstanceName } from '../instance.js';
import { cached } from '../../shared/memo.js';
import type { NestingSlot, NestingGraph } from './nesting.js';

/** A spine with `spine_` slots to fill: a new one, or one that is already built. */
export interface ParentSpine {
  readonly id: string;
  /** How many spines hold it. */
  readonly depth: number;
  readonly nests: readonly NestingSlot[];
}

interface OpenSlot {
  readonly parent: ParentSpine;
  readonly nest: NestingSlot;
}

/**
 * Names every instance of a build, outermost first, and says where each goes. It builds nothing, so a project that is over a
 * limit costs nothing. `tops` are the spines that no slot asks for.
 */
export function planBuild(
  graph: NestingGraph,
  tops: readonly InstanceName[],
  waiting: readonly ParentSpine[],
  existing: ReadonlyMap<string, Instance>,
) {
  const spines = new Map<string, InstanceName & ParentSpine>();
  const nestings: { parentId: string; slot: string; childId: string }[] = [];
  const slotsBySource = new Map<string, OpenSlot[]>();
  const isTaken = (id: string) => spines.has(id) || existing.has(id);

  function open(parent: ParentSpine): void {
    for (const nest of parent.nests) cached(slotsBySource, nest.sourceId, () => []).push({ parent, nest });
  }

  function add({ id, sourceId, madeBy }: InstanceName, depth: number): void {
    const subject = `The layout, by the time it has built "${id}",`;
    enforceLimit('spinesPerLayout', existing.size + spines.size + 1, subject);
    enforceLimit('nestingDepth', depth, subject);
    const spine = { id, sourceId, madeBy, depth, nests: graph.nests.get(sourceId) ?? [] };
    spines.set(id, spine);
    open(spine);
  }

  function place({ parent, nest }: OpenSlot, childId: string): void {
    nestings.push({ parentId: parent.id, slot: nest.slot, childId });
  }

  /** Gives a slot an instance of its own, which takes its parent's id too when the key is not enough. */
  function fill(slot: OpenSlot, shared: boolean): void {
    const { parent, nest } = slot;
    const spare = shared ? undefined : existing.get(nest.key);
    if (spare?.sourceId === nest.sourceId && !spare.rig.view.parent) return place(slot, nest.key);
    let id = shared ? `${nest.key}_${parent.id}` : nest.key;
    while (isTaken(id)) id += `_${parent.id}`;
    add({ id, sourceId: nest.sourceId }, parent.depth + 1);
    place(slot, id);
  }

  function fillPool(sourceId: string, slots: readonly OpenSlot[]): void {
    const depth = slots.reduce((deepest, { parent }) => Math.max(deepest, parent.depth), 0) + 1;
    if (slots.length === 1) {
      if (!isTaken(sourceId)) add({ id: sourceId, sourceId }, depth);
      return;
    }
    const members = new Set(slots.map((_, index) => `${sourceId}${index + 1}`).filter((id) => !isTaken(id)));
    for (const id of members) add({ id, sourceId }, depth);
    // A member that several parents name goes to the last of them.
    for (const [key, slot] of new Map(slots.map((each) => [each.nest.key, each]))) {
      if (members.has(key)) place(slot, key);
      else if (existing.has(key)) fill(slot, false);
    }
  }

  waiting.forEach(open);
  for (const top of tops) add(top, 0);
  // More copies may follow, and the ids within each must not depend on which came first.
  const isCopy = tops.some(({ id, sourceId }) => id !== sourceId);
  // Parents before what they hold, so that the ids which go into other ids are final.
  for (const sourceId of graph.parentsFirst([...tops.map((top) => top.sourceId), ...slotsBySource.keys()])) {
    const slots = (slotsBySource.get(sourceId) ?? []).sort((a, b) => a.parent.depth - b.parent.depth);
    const byKey = new Map<string, OpenSlot[]>();
    for (const slot of slots) if (!slot.nest.pooled) cached(byKey, slot.nest.key, () => []).push(slot);
    for (const sharers of byKey.values())
      for (const slot of sharers) fill(slot, isCopy || sharers.length > 1);
    const pooled = slots.filter(({ nest }) => nest.pooled);
    fillPool(sourceId, pooled);
  }
  return { spines: [...spines.values()].sort((a, b) => a.depth - b.depth), nestings };
}
