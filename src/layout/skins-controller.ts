import { chooseSkin } from '../playback/choose-skin.js';
import type { Playback } from '../playback/playback.js';
import { hasArea } from '../playback/sampled-bounds.js';
import { whyNothingDraws } from '../playback/why-nothing-draws.js';
import { unknownName } from '../shared/errors.js';
import type { Instance } from './instance.js';
import type { SpineRegistry } from './spine-registry.js';

/** A skeleton with one of these slots has a job even if its own images never show. */
const WORKING_SLOT = /^(spine|text|particles|button)_/;

/** Applies skins to spines. A skin replaces the one before, and returns the slots to setup. */
export class SkinsController {
  readonly #registry: SpineRegistry;
  /** The spines that have skins to choose from, with the playbacks that the last choice was made for. */
  readonly #choosing = new Map<Instance, readonly Playback[]>();

  constructor(registry: SpineRegistry) {
    this.#registry = registry;
    registry.use({
      created: (spine) => this.#startChoosing(spine),
      beforePose: () => this.#followPlaybacks(),
      advance: () => this.#followPlaybacks(),
      removed: (spine) => this.#choosing.delete(spine),
      // The caller may dress the spines right after the build.
      started: (spines) => queueMicrotask(() => this.#warnOfBlank(spines)),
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

  /** Returns a spine to the skin that it wears when none is applied. */
  resetBySpineID(spineID: string): void {
    const spine = this.#registry.expect(spineID, 'warn');
    if (spine) this.#wear([spine], undefined);
  }

  getAll(): Set<string> {
    return new Set([...this.getList().values()].flat());
  }

  /** Each spine's skins. */
  getList(): Map<string, string[]> {
    return new Map(Array.from(this.#registry.spines, ([id, { rig }]) => [id, [...rig.info.skins]]));
  }

  getSpineSkinsBySkinID(spineID: string): string[] {
    return this.#registry.spines.get(spineID)?.rig.info.skins.slice() ?? [];
  }

  #startChoosing(spine: Instance): void {
    wearAutomaticSkin(spine, undefined);
    if (spine.rig.info.skins.length > 1) this.#choosing.set(spine, spine.player.playbacks);
  }

  #followPlaybacks(): void {
    for (const [spine, playbacks] of this.#choosing) {
      if (spine.dressed || playbacks === spine.player.playbacks) continue;
      this.#choosing.set(spine, spine.player.playbacks);
      wearAutomaticSkin(spine, spine.rig.skins[0]);
    }
  }

  /** Warns once for each skeleton of which no copy shows anything. */
  #warnOfBlank(built: readonly Instance[]): void {
    const registry = this.#registry;
    const live = built.filter((spine) => registry.holds(spine));
    const blank = new Map(live.map((spine) => [spine.sourceId, spine]));
    for (const spine of live) if (blank.has(spine.sourceId) && !isBlank(spine)) blank.delete(spine.sourceId);
    for (const [name, { rig }] of blank)
      registry.warn(whyNothingDraws(registry.engine.spine, rig, `The skeleton "${name}"`));
  }

  #wear(spines: readonly Instance[], skin: string | undefined): void {
    for (const spine of spines) {
      spine.dressed = skin !== undefined;
      if (skin === undefined) this.#startChoosing(spine);
      else spine.rig.setSkins([skin]);
      spine.player.shake();
    }
    this.#registry.pose();
  }
}

function isBlank({ rig, player }: Instance): boolean {
  const { hasImages, slots, animations } = rig.info;
  if (!hasImages || slots.some(({ name }) => WORKING_SLOT.test(name)) || hasArea(rig.bounds())) return false;
  return !player.sampled.drawsIn(animations.keys());
}

/** `basic` stands in for a default skin with no images. Otherwise the choice is a lone skeleton's. */
function wearAutomaticSkin({ rig, player }: Instance, worn: string | undefined): void {
  const { info } = rig;
  // Most of a layout's animations move a few bones, and must not outvote the one that changes the images.
  const deciding = player.playbacks
    .map(({ animation }) => animation)
    .filter((animation) => chooseSkin(info, [animation]) !== chooseSkin(info, []));
  const isBasic = !info.defaultSkinDraws && info.skins.includes('basic');
  const chosen = isBasic ? 'basic' : chooseSkin(info, deciding, worn === 'default' ? undefined : worn);
  const skin = chosen ?? info.skins.find((name) => name === 'default');
  if (skin === rig.skins[0]) return;
  rig.setSkins(skin === undefined ? [] : [skin]);
  player.shake();
}
