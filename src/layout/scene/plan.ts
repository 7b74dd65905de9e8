import { enforceLimit } from '../../shared/limits.js';
import type { InstanceName } from '../instance.js';
import type { Nest, NestingGraph } from './nesting.js';

/** A spine with `spine_` slots to fill: a new one, or one that stands already. */
export interface Carrier {
  readonly id: string;
  /** How many spines hold it. */
  readonly depth: number;
  readonly nests: readonly Nest[];
}

export interface PlannedSpine extends InstanceName, Carrier {}

export interface Placement {
  readonly parentId: string;
  readonly slot: string;
  readonly childId: string;
}

export interface Plan {
  /** Level by level, outermost first. */
  readonly spines: readonly PlannedSpine[];
  readonly placements: readonly Placement[];
}

/** The spines that a layout has before a build. */
export interface Standing {
  readonly size: number;
  has(id: string): boolean;
  /** Whether it is an instance of that skeleton which nothing holds, so that a slot may take it. */
  isSpare(id: string, sourceId: string): boolean;
}

interface Site {
  readonly carrier: Carrier;
  readonly nest: Nest;
}

/**
 * Names every instance of a build, and says where each goes. It builds nothing, so a project that is over a
 * limit costs nothing. `tops` are the skeletons to build under their own ids.
 */
export function planBuild(
  graph: NestingGraph,
  tops: readonly string[],
  waiting: readonly Carrier[],
  standing: Standing,
): Plan {
  const spines = new Map<string, PlannedSpine>();
  const placements: Placement[] = [];
  const sitesBySource = new Map<string, Site[]>();
  const isTaken = (id: string) => spines.has(id) || standing.has(id);

  function open(carrier: Carrier): void {
    for (const nest of carrier.nests) listUnder(sitesBySource, nest.sourceId, { carrier, nest });
  }

  function add(id: string, sourceId: string, depth: number): void {
    const subject = `The layout, by the time it has built "${id}",`;
    enforceLimit('spinesPerLayout', standing.size + spines.size + 1, subject);
    enforceLimit('nestingDepth', depth, subject);
    const spine = { id, sourceId, multiple: id !== sourceId, depth, nests: graph.nests.get(sourceId) ?? [] };
    spines.set(id, spine);
    open(spine);
  }

  function place({ carrier, nest }: Site, childId: string): void {
    placements.push({ parentId: carrier.id, slot: nest.slot, childId });
  }

  /** Gives a slot an instance of its own, which takes its carrier's id too when the key is not enough. */
  function fill(site: Site, shared: boolean): void {
    const { carrier, nest } = site;
    if (!shared && standing.isSpare(nest.key, nest.sourceId)) return place(site, nest.key);
    let id = shared ? `${nest.key}_${carrier.id}` : nest.key;
    while (isTaken(id)) id += `_${carrier.id}`;
    add(id, nest.sourceId, carrier.depth + 1);
    place(site, id);
  }

  function fillPool(sourceId: string, sites: readonly Site[]): void {
    const depth = sites.reduce((deepest, { carrier }) => Math.max(deepest, carrier.depth), 0) + 1;
    if (sites.length === 1) {
      if (!isTaken(sourceId)) add(sourceId, sourceId, depth);
      return;
    }
    const members = new Set(sites.map((_, index) => `${sourceId}${index + 1}`).filter((id) => !isTaken(id)));
    for (const id of members) add(id, sourceId, depth);
    // A member that several carriers name goes to the last of them.
    for (const [key, site] of new Map(sites.map((each) => [each.nest.key, each]))) {
      if (members.has(key)) place(site, key);
      else if (standing.has(key)) fill(site, false);
    }
  }

  waiting.forEach(open);
  for (const id of tops) add(id, id, 0);
  // Carriers before what they hold, so that the ids which go into other ids are final.
  for (const sourceId of graph.carriersFirst([...tops, ...sitesBySource.keys()])) {
    const sites = (sitesBySource.get(sourceId) ?? []).sort((a, b) => a.carrier.depth - b.carrier.depth);
    const byKey = new Map<string, Site[]>();
    for (const site of sites) if (!site.nest.pooled) listUnder(byKey, site.nest.key, site);
    for (const sharers of byKey.values()) for (const site of sharers) fill(site, sharers.length > 1);
    fillPool(
      sourceId,
      sites.filter(({ nest }) => nest.pooled),
    );
  }
  return { spines: [...spines.values()].sort((a, b) => a.depth - b.depth), placements };
}

function listUnder<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}
