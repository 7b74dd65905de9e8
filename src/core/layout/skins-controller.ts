import { unknownName } from '../errors.js';
import type { LayoutSpine } from './context.js';
import type { Instance } from './instance.js';
import type { World } from './world.js';

/** Dresses spines. A skin takes the place of the one before, and returns the slots to setup. */
export class SkinsController {
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    world.use({ created: wearFirstSkin });
  }

  /** Dresses every spine that has the skin. */
  apply(skin: string): void {
    const spines = [...this.#world.spines.values()].filter(({ rig }) => rig.info.skins.includes(skin));
    this.#wear(spines, skin);
  }

  applyBySpineID(spineID: string, skin: string): void {
    const spine = this.#world.expect(spineID, 'warn');
    if (!spine) return;
    const { skins } = spine.rig.info;
    if (skins.includes(skin)) this.#wear([spine], skin);
    else this.#world.warn(unknownName('skin', skin, skins, `Spine "${spineID}"`));
  }

  /** Returns a spine to the skin that it started in. */
  resetBySpineID(spineID: string): void {
    const spine = this.#world.expect(spineID, 'warn');
    if (spine) this.#wear([spine], firstSkinOf(spine));
  }

  getAll(): Set<string> {
    return new Set([...this.getList().values()].flat());
  }

  /** Each spine's skins. */
  getList(): Map<string, string[]> {
    return new Map(Array.from(this.#world.spines, ([id, { rig }]) => [id, [...rig.info.skins]]));
  }

  getSpineSkinsBySkinID(spineID: string): string[] | undefined {
    return this.#world.spines.get(spineID)?.rig.info.skins.slice();
  }

  #wear(spines: readonly Instance[], skin: string | undefined): void {
    for (const { rig, tracks } of spines) {
      rig.setSkins(skin === undefined ? [] : [skin]);
      tracks.shake();
    }
    this.#world.pose();
  }
}

function firstSkinOf({ rig }: LayoutSpine): string | undefined {
  const { skins, defaultSkinIsEmpty } = rig.info;
  const hasDefault = skins.includes('default') && !defaultSkinIsEmpty;
  return [hasDefault ? 'default' : 'basic', 'default'].find((name) => skins.includes(name));
}

function wearFirstSkin(spine: LayoutSpine): void {
  const skin = firstSkinOf(spine);
  if (skin) spine.rig.setSkins([skin]);
}
