import type { DisplayNode, Point, Rect, RigBone } from '../../ports/index.js';
import { contains } from '../../shared/rects.js';
import type { Instance } from '../instance.js';
import { boxIn, drawnBounds, isShown, type SpineSlot } from '../spaces.js';
import { lineage, type SpineRegistry } from '../spine-registry.js';
import { cached } from '../../shared/memo.js';

const PREFIX = 'button_';
/** The ratio of a bone's two scales below which it counts as flat. Artists key 0.001 for 0. */
const FLAT_RATIO = 0.002;

/** One hit area of a button. It is measured at each hit test, so it follows the animations. */
export interface Area extends SpineSlot {
  contains(global: Point): boolean;
  /** In the layout's own units. */
  bounds(): Rect | undefined;
}

/** Whether a slot's bone is scaled to a line. A rotated line still has a bounding box, so the box cannot tell. */
function isFlat(registry: SpineRegistry, { rig }: Instance, slot: string): boolean {
  const { display } = registry.engine;
  const { a = 0, b = 0, c = 0, d = 0 } = rig.slot(slot)?.bone.worldMatrix() ?? {};
  const origin = display.toGlobal(rig.view, { x: 0, y: 0 });
  const axis = (x: number, y: number) => {
    const end = display.toGlobal(rig.view, { x, y });
    return { x: end.x - origin.x, y: end.y - origin.y };
  };
  const [u, v] = [axis(a, b), axis(c, d)];
  return Math.abs(u.x * v.y - u.y * v.x) <= FLAT_RATIO * (u.x ** 2 + u.y ** 2 + v.x ** 2 + v.y ** 2);
}

/** The attachment of a `button_` slot. */
function attachmentArea(registry: SpineRegistry, spine: Instance, slot: string): Area {
  const { view } = spine.rig;
  const shape = () => (isShown(view) && !isFlat(registry, spine, slot) ? spine.rig.slot(slot) : undefined);
  return {
    spine,
    slot,
    contains(global) {
      const { x, y } = registry.engine.display.toLocal(view, global);
      return shape()?.contains(x, y) ?? false;
    },
    bounds: () => boxIn(registry, registry.container, view, shape()?.bounds()),
  };
}

/** The box of a nested spine or a text under a `button_` bone. */
function objectArea(registry: SpineRegistry, spine: Instance, slot: string): Area {
  function measure<Result>(use: (node: DisplayNode, box: Rect) => Result): Result | undefined {
    const node = spine.rig.attached(slot);
    const box =
      node && isShown(node) && !isFlat(registry, spine, slot) ? drawnBounds(registry, node) : undefined;
    return node && box && use(node, box);
  }
  return {
    spine,
    slot,
    contains: (global) =>
      measure((node, box) => contains(box, registry.engine.display.toLocal(node, global))) ?? false,
    bounds: () => measure((node, box) => boxIn(registry, registry.container, node, box)),
  };
}

/** The parts of one button: everything on one spine that has the same key. */
export interface ButtonParts {
  readonly areas: Area[];
  /** The slots whose spines are inside the button, and play its animations. */
  readonly slots: string[];
}

export function findButtons(registry: SpineRegistry, spine: Instance): Map<string, ButtonParts> {
  const { rig } = spine;
  const buttons = new Map<string, ButtonParts>();
  const partsOf = (key: string) => cached(buttons, key, () => ({ areas: [], slots: [] }));

  const keyed = spine.keyedSlots(PREFIX);
  const boneNames = rig.info.bones.filter((name) => name.startsWith(PREFIX));
  if (!keyed.length && !boneNames.length) return buttons;
  for (const { slot, key } of keyed) partsOf(key).areas.push(attachmentArea(registry, spine, slot));
  for (const name of boneNames) partsOf(name.slice(PREFIX.length));

  /** A bone other than the root that carries the slots of just one button is that button's too. */
  function keyOfSlotsOn(bone: RigBone): string | undefined {
    const keys = new Set(
      keyed.flatMap(({ slot, key }) => (rig.slot(slot)?.bone.name === bone.name ? key : [])),
    );
    return bone.parent && keys.size === 1 ? [...keys][0] : undefined;
  }

  for (const { name: slot } of rig.info.slots) {
    if (!rig.attached(slot) || slot.startsWith('particles_')) continue;
    const bones = lineage(rig.slot(slot)?.bone);
    const boneKey = bones.find(({ name }) => name.startsWith(PREFIX))?.name.slice(PREFIX.length);
    if (boneKey !== undefined) partsOf(boneKey).areas.push(objectArea(registry, spine, slot));
    const key = boneKey ?? bones.map(keyOfSlotsOn).find((each) => each !== undefined);
    if (key !== undefined) partsOf(key).slots.push(slot);
  }
  return buttons;
}
