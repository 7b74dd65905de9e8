import { NESTING_PREFIX, isNesting } from '../../loading/slot-names.js';
import { enforceLimit } from '../../shared/content-limits.js';
import type { SkeletonStore } from './skeleton-store.js';

/** A `spine_<key>` slot, and the skeleton that it names. */
export interface NestingSlot {
  readonly slot: string;
  readonly key: string;
  readonly sourceId: string;
  readonly pooled: boolean;
}

/** A skeleton of the slot's full name wins over `reel` for `reel_2`, and that over `gem` for `gem2`. */
export function nestOf(slot: string, skeletons: SkeletonStore): NestingSlot | undefined {
  if (!isNesting(slot)) return undefined;
  const key = slot.slice(NESTING_PREFIX.length);
  const named = [key, key.replace(/_\d+$/, '')].find((id) => skeletons.has(id));
  const sourceId = named ?? key.replace(/\d+$/, '');
  return skeletons.has(sourceId) ? { slot, key, sourceId, pooled: named === undefined } : undefined;
}

/** Which skeletons hold which, from some starting points down, with every cycle cut. */
export class NestingGraph {
  readonly nests = new Map<string, NestingSlot[]>();
  /** Each as its skeletons in order, with the first again at the end, and the slot that was cut. */
  readonly cycles: { path: string[]; slot: string }[] = [];
  readonly #skeletons: SkeletonStore;

  constructor(skeletons: SkeletonStore) {
    this.#skeletons = skeletons;
  }

  /** The skeletons in the order that slots name them, but each after all those that hold it. */
  parentsFirst(starts: readonly string[]): string[] {
    const holders = new Map<string, number>();
    const count = (id: string, change: number) => holders.set(id, (holders.get(id) ?? 0) + change).get(id);
    for (const nests of this.nests.values()) for (const { sourceId } of nests) count(sourceId, 1);
    const order = new Set(starts.filter((id) => !holders.has(id)));
    for (const id of order)
      for (const { sourceId } of this.nests.get(id) ?? []) if (count(sourceId, -1) === 0) order.add(sourceId);
    return [...order];
  }

  /** Says whether the skeleton can be built. `above` are those that hold it, outermost first. */
  visit(sourceId: string, above: readonly string[] = []): boolean {
    if (this.nests.has(sourceId)) return true;
    const slots = this.#skeletons.slotsOf(sourceId);
    if (!slots) return false;
    enforceLimit('nestingDepth', above.length, `"${above[0]}", down to "${sourceId}",`);
    this.nests.set(sourceId, this.follow(slots, [...above, sourceId]));
    return true;
  }

  /** The fillable slots among these, which belong to the last skeleton of `path`. */
  follow(slots: readonly string[], path: readonly string[]): NestingSlot[] {
    return slots.flatMap((slot) => {
      const nest = nestOf(slot, this.#skeletons);
      if (!nest) return [];
      const start = path.indexOf(nest.sourceId);
      if (start < 0) return this.visit(nest.sourceId, path) ? [nest] : [];
      this.cycles.push({ path: [...path.slice(start), nest.sourceId], slot });
      return [];
    });
  }
}
