import type { DisplayNode } from '../../ports/index.js';
import { isSpineStageError, unknownName, type Problem } from '../../shared/errors.js';
import type { Instance } from '../instance.js';
import { place, placesIn, unplace, type Place } from '../scene/places.js';
import type { Layout } from '../spine-layout-core.js';
import { lineage, type SpineRegistry } from '../spine-registry.js';
import type { DeclaredSpine } from './declaration.js';

/** A slot that spines are declared to hang on. */
interface TakenSlot {
  spine: Instance;
  slot: string;
  /** The slot's previous node, which is restored afterwards. */
  displaced: DisplayNode | undefined;
}

/** Makes the spines that a declaration asks for with `of`, and hangs those that it gives an `attach`. */
export class DeclaredInstances {
  /** The problems found by the last `apply`. */
  problems: Problem[] = [];

  readonly #layout: Layout;
  readonly #registry: SpineRegistry;
  readonly #file: string;
  /** By id: the spine, and then those nested in it. */
  readonly #made = new Map<string, Instance[]>();
  /** By the container that holds those spines. */
  readonly #holders = new Map<DisplayNode, TakenSlot>();
  /** The layout's own spines that `attach` has moved, with their original places. */
  #borrowed: { spine: Instance; home: Place }[] = [];
  #applied = '[]';

  /** `file` is the project's name in messages. */
  constructor(layout: Layout, file: string) {
    this.#layout = layout;
    this.#registry = layout.driver.registry;
    this.#file = file;
  }

  has(id: string): boolean {
    return this.#made.has(id);
  }

  /** Whether `apply` has work to do. A declaration with problems is retried, since a missing name may exist now. */
  needsUpdate(parts: readonly DeclaredSpine[]): boolean {
    return this.problems.length > 0 || signatureOf(parts) !== this.#applied;
  }

  /** Returns the new spines. */
  apply(parts: readonly DeclaredSpine[]): Instance[] {
    this.#applied = signatureOf(parts);
    const made = this.#registry.deferPosing(() => {
      this.unhang();
      const spines = this.make(parts);
      this.#hangAll(parts);
      return spines;
    });
    this.#registry.pose();
    return made;
  }

  /** Destroys the spines that are no longer declared, and creates the new ones without attaching them. */
  make(parts: readonly DeclaredSpine[]): Instance[] {
    this.problems = [];
    const wanted = new Map(parts.flatMap(({ spineId, of }) => (of ? [[spineId, of]] : [])));
    for (const [id, spines] of this.#made) {
      const [own] = spines;
      if (own === this.#registry.spines.get(id) && own?.sourceId === wanted.get(id)) continue;
      for (const { rig } of spines) rig.destroy();
      this.#made.delete(id);
    }
    return [...wanted].flatMap(([id, skeleton]) => (this.#made.has(id) ? [] : this.#create(skeleton, id)));
  }

  /** Restores each slot's previous node, and returns each moved spine to its original place. */
  unhang(): void {
    const registry = this.#registry;
    for (const [node, { spine, slot, displaced }] of this.#holders) {
      const isThere = spine.rig.attached(slot) === node;
      node.removeChildren();
      node.destroy();
      if (isThere && displaced && !displaced.parent) registry.attach(spine, slot, displaced);
    }
    this.#holders.clear();
    for (const { spine, home } of this.#borrowed.splice(0))
      if (registry.holds(spine) && !spine.rig.view.parent) place(registry, spine, home);
  }

  #create(skeleton: string, id: string): Instance[] {
    const { spines } = this.#registry;
    const { skeletons } = this.#layout.driver;
    if (!skeletons.has(skeleton))
      return this.#addProblem(unknownName('skeleton', skeleton, skeletons.ids, this.#file));
    if (spines.has(id)) {
      const message = `${this.#file} already has a spine "${id}". Give the instance of "${skeleton}" another name.`;
      return this.#addProblem({ code: 'bad-clone', message });
    }
    const before = spines.size;
    try {
      if (!this.#layout.createInstance(skeleton, id)) return [];
    } catch (error) {
      if (isSpineStageError(error)) return this.#addProblem(error);
      throw error;
    }
    const made = [...spines.values()].slice(before);
    this.#made.set(id, made);
    return made;
  }

  #hangAll(parts: readonly DeclaredSpine[]): void {
    const registry = this.#registry;
    const placed = parts.flatMap(({ spineId, of, attach }) => {
      const spine = of ? this.#made.get(spineId)?.[0] : attach && registry.spines.get(spineId);
      return spine ? { spine, attach, isBorrowed: !of } : [];
    });
    const borrowed = placed.filter(({ isBorrowed }) => isBorrowed);
    const homes = borrowed.length ? placesIn(registry) : undefined;
    this.#borrowed = borrowed.map(({ spine }) => ({ spine, home: homes?.get(spine.id) ?? {} }));
    for (const { spine } of placed) unplace(spine);
    for (const { spine, attach } of placed)
      (attach ? this.#holderFor(spine, attach) : registry.container)?.addChild(spine.rig.view);
  }

  #holderFor(child: Instance, path: string): DisplayNode | undefined {
    const registry = this.#registry;
    const [file, { root }] = [this.#file, this.#layout.driver];
    const [first = '', ...rest] = path.split('/');
    const isOnRoot = !rest.length || (!registry.spines.has(first) && root?.rig.slot(path));
    const [spine, slot] = isOnRoot ? [root, path] : [registry.spines.get(first), rest.join('/')];
    if (!spine) this.#addProblem(unknownName('spine', first, registry.spines.keys(), file));
    else if (!spine.rig.slot(slot)) {
      const slots = spine.rig.info.slots.map(({ name }) => name);
      this.#addProblem(unknownName('slot', slot, slots, `The spine "${spine.id}" of ${file}`));
    } else if (lineage(spine.rig.view).includes(child.rig.view)) {
      this.#addProblem({
        code: 'bad-child',
        message: `"${child.id}" cannot hang on "${path}", which it holds.`,
      });
    } else return this.#holderOn(spine, slot);
    return undefined;
  }

  #holderOn(spine: Instance, slot: string): DisplayNode {
    const displaced = spine.rig.attached(slot);
    if (displaced && this.#holders.has(displaced)) return displaced;
    const node = new this.#layout.engine.display.Container();
    this.#holders.set(node, { spine, slot, displaced });
    this.#registry.attach(spine, slot, node);
    return node;
  }

  #addProblem(problem: Problem): [] {
    this.problems.push({ code: problem.code, message: problem.message });
    return [];
  }
}

function signatureOf(parts: readonly DeclaredSpine[]): string {
  return JSON.stringify(
    parts.flatMap(({ spineId, of, attach }) => ((of ?? attach) ? [[spineId, of, attach]] : [])),
  );
}
