import type { DisplayNode, Point } from '../../ports/index.js';
import type { Instance } from '../instance.js';
import { lineage, type SpineRegistry } from '../spine-registry.js';

/** Where a spine is in its layout. A detached spine has neither member. */
export interface Place {
  /** The nearest slot that holds it. */
  slot?: { spineId: string; name: string };
  /** Its parent, if it does not hang on that slot itself. */
  parent?: { node: DisplayNode | 'layout'; position: Point; scale: Point; look: Look };
}

type Look = Pick<DisplayNode, 'rotation' | 'alpha' | 'visible'>;

/** The place of every spine, by id. */
export function placesIn(registry: SpineRegistry): Map<string, Place> {
  const slots = new Map<DisplayNode | undefined, Place['slot']>();
  for (const { id, rig } of registry.spines.values()) {
    if (!rig.view.children.length) continue;
    for (const { name } of rig.info.slots) slots.set(rig.attached(name), { spineId: id, name });
  }

  function placeOf(view: DisplayNode): Place {
    const { parent, position, scale, rotation, alpha, visible } = view;
    const slot = lineage(view).flatMap((node) => slots.get(node) ?? [])[0];
    if (!parent || slots.has(view) || registry.spineOf(parent)) return { slot };
    const node = parent === registry.container ? 'layout' : parent;
    const copy = ({ x, y }: Point) => ({ x, y });
    return {
      slot,
      parent: { node, position: copy(position), scale: copy(scale), look: { rotation, alpha, visible } },
    };
  }
  return new Map(Array.from(registry.spines, ([id, { rig }]) => [id, placeOf(rig.view)]));
}

export function isSamePlace(a: Place | undefined, b: Place): boolean {
  return !!a && a.parent?.node === b.parent?.node && JSON.stringify(a.slot) === JSON.stringify(b.slot);
}

/** Detaches a spine from its parent. */
export function unplace({ rig: { view } }: Instance): void {
  view.parent?.removeChild(view);
}

/** Attaches a detached spine, if the layout still has that place. */
export function place(registry: SpineRegistry, { rig: { view } }: Instance, { slot, parent }: Place): void {
  const holder = slot && registry.spines.get(slot.spineId);
  if (parent) {
    (parent.node === 'layout' ? registry.container : parent.node).addChild(view);
    view.position.set(parent.position.x, parent.position.y);
    view.scale.set(parent.scale.x, parent.scale.y);
    Object.assign(view, parent.look);
  } else if (slot && holder?.rig.slot(slot.name) && !lineage(holder.rig.view).includes(view)) {
    registry.attach(holder, slot.name, view);
  }
}
