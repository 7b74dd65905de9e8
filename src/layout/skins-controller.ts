import { unknownName } from '../shared/errors.js';
import type { LayoutSpine } from './context.js';
import type { Instance } from './instance.js';
import type { SpineRegistry } from './spine-registry.js';

/** Dresses spines. A skin takes the place of the one before, and returns the slots to setup. */
export class SkinsController {
  readonly #registry: SpineRegistry;
  /** The spines that have nothing to show until they are given a skin. */
  readonly #undressed = new Set<LayoutSpine>();

  constructor(registry: SpineRegistry) {
    this.#registry = registry;
    registry.use({
      created: (spine) => this.#start(spine),
      removed: (spine) => this.#undressed.delete(spine),
    });
  }

  /** Dresses every spine that has the skin. */
  apply(skin: string): void {
    const spines = [...this.#registry.spines.values()].filter(({ rig }) => rig.info.skins.includes(skin));
    this.#wear(spines, skin);
  }

  applyBySpineID(spineID: string, skin: string): void {
    const spine = this.#registry.expect(spineID, 'warn');
    if (!spine) return;
    const { skins } = spine.rig.info;
    if (skins.includes(skin)) this.#wear([spine], skin);
    else this.#registry.warn(unknownName('skin', skin, skins, `Spine "${spineID}"`));
  }

  /** Returns a spine to the skin that it started in. */
  resetBySpineID(spineID: string): void {
    const spine = this.#registry.expect(spineID, 'warn');
    if (spine) this.#wear([spine], firstSkinOf(spine));
  }

  getAll(): Set<string> {
    return new Set([...this.getList().values()].flat());
  }

  /** Each spine's skins. */
  getList(): Map<string, string[]> {
    return new Map(Array.from(this.#registry.spines, ([id, { rig }]) => [id, [...rig.info.skins]]));
  }

  getSpineSkinsBySkinID(spineID: string): string[] | undefined {
    return this.#registry.spines.get(spineID)?.rig.info.skins.slice();
  }

  #start(spine: LayoutSpine): void {
    const { rig } = spine;
    const skin = firstSkinOf(spine);
    if (skin) rig.setSkins([skin]);
    if (skin === 'basic' || rig.info.defaultSkinDraws || !namedSkinsOf(spine).length) return;
    // Whoever is building the layout may be about to dress it.
    if (!this.#undressed.size) queueMicrotask(() => this.#warnOfUndressed());
    this.#undressed.add(spine);
  }

  #warnOfUndressed(): void {
    const bySource = new Map([...this.#undressed].map((spine) => [spine.sourceId, spine]));
    this.#undressed.clear();
    for (const [name, spine] of bySource) {
      const skins = namedSkinsOf(spine).map((skin) => `"${skin}"`);
      const message = `"${name}" draws nothing: its default skin is empty, and it has no skin "basic". Apply one of ${skins.join(', ')}.`;
      this.#registry.warn({ code: 'no-skin', message });
    }
  }

  #wear(spines: readonly Instance[], skin: string | undefined): void {
    for (const spine of spines) {
      spine.rig.setSkins(skin === undefined ? [] : [skin]);
      spine.dressed = true;
      spine.player.shake();
      this.#undressed.delete(spine);
    }
    this.#registry.pose();
  }
}

function firstSkinOf({ rig }: LayoutSpine): string | undefined {
  const { skins, defaultSkinIsEmpty } = rig.info;
  const hasDefault = skins.includes('default') && !defaultSkinIsEmpty;
  return [hasDefault ? 'default' : 'basic', 'default'].find((name) => skins.includes(name));
}

function namedSkinsOf({ rig }: LayoutSpine): string[] {
  return rig.info.skins.filter((name) => name !== 'default');
}
