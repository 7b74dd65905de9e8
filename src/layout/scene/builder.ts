import type { DisplayNode } from '../../ports/index.js';
import { NESTING_PREFIX, isNesting } from '../../loading/slot-names.js';
import { unknownName } from '../../shared/errors.js';
import type { Instance, InstanceName } from '../instance.js';
import { lineage, type SpineRegistry } from '../spine-registry.js';
import type { SkeletonStore } from './skeleton-store.js';
import { NestingGraph, nestOf } from './nesting.js';
import { planBuild, type ParentSpine } from './plan.js';

const DEFAULT_ROOT = 'root';

export interface SceneOptions {
  /** The entry skeleton. Default `root`. */
  root?: string;
  /** Slots that start with `spine_<pattern>` stay empty. Their spines are still built, for code to place. */
  skipAttachingSpinesPatterns?: readonly string[];
}

/** Builds spines, nests them by their slots' names, and then hands each to the controllers. */
export class SceneBuilder {
  readonly #registry: SpineRegistry;
  readonly #store: SkeletonStore;
  readonly #skipped: readonly string[];
  readonly root: string;
  /** Each spine's `spine_` slots whose skeleton has not come, or could not be read. */
  readonly #waiting = new Map<Instance, string[]>();

  constructor(registry: SpineRegistry, store: SkeletonStore, options: SceneOptions) {
    this.#registry = registry;
    this.#store = store;
    this.root = options.root ?? DEFAULT_ROOT;
    this.#skipped = (options.skipAttachingSpinesPatterns ?? []).map((pattern) => NESTING_PREFIX + pattern);
    registry.use({ removed: (spine) => this.#waiting.delete(spine) });
  }

  /** Builds the spines that these newly stored skeletons make possible. */
  extend(ids: readonly string[]): Instance[] {
    const { spines, container } = this.#registry;
    const graph = new NestingGraph(this.#store);
    const waiting = Array.from(this.#waiting, ([spine, slots]) => this.#parent(spine, slots, graph));
    const tops = spines.has(this.root) ? [] : this.#tops(ids, graph).map((id) => ({ id, sourceId: id }));
    return this.#build(graph, tops, waiting, (view) => container.addChild(view));
  }

  /** Builds one skeleton and all that it holds, and places it nowhere. */
  single(top: InstanceName): Instance[] {
    if (!this.#store.has(top.sourceId)) {
      this.#registry.error(unknownName('skeleton', top.sourceId, this.#store.ids, 'The layout'));
      return [];
    }
    const graph = new NestingGraph(this.#store);
    return graph.visit(top.sourceId) ? this.#build(graph, [top], []) : [];
  }

  #tops(ids: readonly string[], graph: NestingGraph): string[] {
    const store = this.#store;
    if (store.has(this.root) && graph.visit(this.root)) return [this.root];
    if (!ids.length && this.#registry.spines.size) return [];
    // A single skeleton is taken as the root. If it is broken, that has been reported.
    if (ids.length === 1 && [ids[0], DEFAULT_ROOT].includes(this.root))
      return ids.filter((id) => graph.visit(id));
    const outcome = ids.length
      ? `so all of ${ids.map((id) => `"${id}"`).join(', ')} are shown`
      : 'nor any other';
    this.#registry.warn({
      code: 'no-root',
      message: `The layout has no skeleton "${this.root}", ${outcome}. Name the entry skeleton so, or set "root".`,
    });
    const slots = ids.flatMap((id) => store.slotsOf(id) ?? []);
    const named = new Set(slots.map((slot) => nestOf(slot, store)?.sourceId));
    // Skeletons that hold each other have no outermost one, so they come last and the first stands for it.
    const candidates = [...ids.filter((id) => !named.has(id)), ...ids];
    return candidates.filter((id) => !graph.nests.has(id) && graph.visit(id));
  }

  #parent(spine: Instance, slots: readonly string[], graph: NestingGraph): ParentSpine {
    const path = lineage(spine.rig.view).flatMap((node) => this.#registry.spineOf(node)?.sourceId ?? []);
    const empty = slots.filter((slot) => !spine.rig.attached(slot));
    return { id: spine.id, depth: path.length - 1, nests: graph.follow(empty, path.reverse()) };
  }

  #build(
    graph: NestingGraph,
    tops: readonly InstanceName[],
    waiting: readonly ParentSpine[],
    show?: (view: DisplayNode) => void,
  ): Instance[] {
    const registry = this.#registry;
    const { spines } = registry;
    const plan = planBuild(graph, tops, waiting, spines);
    this.#reportCycles(graph);

    const built = plan.spines.flatMap((planned) => this.#create(planned) ?? []);
    for (const { parentId, slot, childId } of plan.nestings) {
      const [parent, child] = [spines.get(parentId), spines.get(childId)];
      if (!parent || !child || this.#skipped.some((prefix) => slot.startsWith(prefix))) continue;
      registry.attach(parent, slot, child.rig.view);
      registry.log(`Put "${childId}" in slot "${slot}" of "${parentId}".`);
    }
    for (const spine of built) if (tops.some(({ id }) => id === spine.id)) show?.(spine.rig.view);
    for (const spine of [...(waiting.length ? this.#waiting.keys() : []), ...built]) this.#noteWaiting(spine);
    for (const hooks of registry.hooks) for (const spine of built) hooks.wire?.(spine);
    return built;
  }

  /** A runtime may read a skeleton and still refuse to make an instance of it. */
  #create(name: InstanceName): Instance | undefined {
    const data = this.#store.data(name.sourceId);
    try {
      return data && this.#registry.add(name, data);
    } catch (error) {
      this.#store.reject(name.sourceId, error);
      return undefined;
    }
  }

  #noteWaiting(spine: Instance): void {
    const slots = spine.rig.info.slots.flatMap(({ name }) => {
      const nest = nestOf(name, this.#store);
      return isNesting(name) && !(nest && this.#store.data(nest.sourceId)) ? name : [];
    });
    for (const slot of slots) this.#registry.log(`Slot "${slot}" of "${spine.id}" has no skeleton yet.`);
    if (slots.length) this.#waiting.set(spine, slots);
    else this.#waiting.delete(spine);
  }

  #reportCycles({ cycles }: NestingGraph): void {
    for (const { path, slot } of cycles) {
      this.#registry.error({
        code: 'bad-skeleton',
        message:
          `Skeletons embed each other: ${path.join(' → ')}. ` +
          `Slot "${slot}" of "${path.at(-2)}" stays empty. Rename or remove it.`,
      });
    }
  }
}
