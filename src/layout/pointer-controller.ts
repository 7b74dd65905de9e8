import type { Point, PointMap, RigBone } from '../ports/index.js';
import { toParentSpace } from '../spine/parent-space.js';
import type { Instance } from './instance.js';
import type { SpineRegistry } from './spine-registry.js';

const SUFFIX = '_followPointer';

/** Makes the bones named `…_followPointer`, and those of slots so named, follow the mouse or a finger. */
export class PointerController {
  readonly #registry: SpineRegistry;
  readonly #followers = new Map<Instance, { bones: RigBone[]; stopListening?: () => void }>();
  readonly #strengths = new Map<string, number>();
  #position: Point | undefined;
  #enabled = true;
  #strength = 1;

  constructor(registry: SpineRegistry) {
    this.#registry = registry;
    registry.use({
      wire: (spine) => this.#wire(spine),
      advance: () => this.#markStillSpinesStale(),
      removed: (spine) => {
        this.#followers.get(spine)?.stopListening?.();
        this.#followers.delete(spine);
      },
      reset: () => {
        this.#strengths.clear();
        this.#position = undefined;
      },
    });
  }

  /** Disabling returns the bones to their setup positions. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    for (const bone of [...this.#followers.values()].flatMap(({ bones }) => bones)) {
      bone.x = bone.setup.x;
      bone.y = bone.setup.y;
    }
    this.#refresh();
    this.#registry.pose();
  }

  /** How far a bone goes: 0 stays at setup, 1 reaches the pointer, and other values go on in proportion. */
  get strength(): number {
    return this.#strength;
  }

  set strength(strength: number) {
    this.#strength = strength;
    this.#refresh();
  }

  /** Gives the bones of one name a strength of their own. `undefined` takes it back. */
  setStrength(bone: string, strength: number | undefined): void {
    if (strength === undefined) this.#strengths.delete(bone);
    else this.#strengths.set(bone, strength);
    this.#refresh();
  }

  /** In stage coordinates. The next real move overrides it. */
  setPosition(x: number, y: number): void {
    this.#position = { x, y };
    if (this.#enabled) this.#refresh();
  }

  getPosition(): Point | undefined {
    return this.#position && { ...this.#position };
  }

  /** The names of the bones that follow, by spine. */
  getBones(): Map<string, string[]> {
    return new Map(Array.from(this.#followers, ([{ id }, { bones }]) => [id, bones.map(({ name }) => name)]));
  }

  #wire(spine: Instance): void {
    const { rig } = spine;
    const names = new Set([
      ...rig.info.bones.filter((name) => name.endsWith(SUFFIX)),
      ...rig.info.slots.flatMap(({ name, bone }) => (name.endsWith(SUFFIX) ? bone : [])),
    ]);
    const bones = rig.info.bones.flatMap((name) => (names.has(name) && rig.bone(name)) || []);
    if (!bones.length) return;
    const spaces = new Map(bones.map((bone) => [bone, toParentSpace(rig, bone.name)]));
    rig.addPoseCallback(() => this.#follow(spine, spaces));
    const stopListening = this.#registry.pointerPort?.onMove(
      rig.view,
      ({ x, y }) => (this.#position = { x, y }),
    );
    this.#followers.set(spine, { bones, stopListening });
  }

  #follow({ rig }: Instance, spaces: ReadonlyMap<RigBone, PointMap>): void {
    if (!this.#enabled || !this.#position) return;
    const inView = this.#registry.engine.display.toLocal(rig.view, this.#position);
    for (const [bone, toParent] of spaces) {
      const { x, y } = toParent(inView);
      // A parent with a scale of 0 has no inverse transform.
      if (!Number.isFinite(x + y)) continue;
      const strength = this.#strengths.get(bone.name) ?? this.#strength;
      bone.x = bone.setup.x + (x - bone.setup.x) * strength;
      bone.y = bone.setup.y + (y - bone.setup.y) * strength;
    }
  }

  /** An idle spine may have been moved by its parent while the pointer stayed still. */
  #markStillSpinesStale(): void {
    if (!this.#registry.delegate || !this.#enabled || !this.#position) return;
    for (const { player } of this.#followers.keys()) if (!player.moving) player.stale = true;
  }

  #refresh(): void {
    for (const { player } of this.#followers.keys()) player.shake();
    if (this.#followers.size) this.#registry.wake();
  }
}
