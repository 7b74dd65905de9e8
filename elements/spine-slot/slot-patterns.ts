import type { Actor } from '../../src/stage/actor.js';
import type { RigPart } from '../../src/stage/rig-parts.js';

export interface MatchedSlot extends RigPart {
  readonly path: string;
}

function exactly(actor: Actor, path: string): MatchedSlot[] {
  const part = actor.rigPart(path);
  return part?.rig.slot(part.name) ? [{ ...part, path }] : [];
}

function matching(actor: Actor, pattern: string): MatchedSlot[] {
  const source = pattern.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replace(/\*+/g, '.*');
  const fits = (text: string) => RegExp(`^${source}$`, 's').test(text);
  // In a layout, a name with no spine's id before it is the root's.
  const root = actor.rigPart('')?.rig;
  return [...actor.rigs()].flatMap(([prefix, rig]) =>
    rig.info.slots
      .filter(({ name }) => fits(prefix + name) || (rig === root && fits(name)))
      .map(({ name }) => ({ rig, name, path: prefix + name })),
  );
}

/** Reads `head, hair-*`. A slot whose own name has a comma or a star is taken as it is. */
export function matchSlots(actor: Actor, text: string): { slots: MatchedSlot[]; unmatched: string[] } {
  const patterns = exactly(actor, text).length ? [text] : text.split(',').map((part) => part.trim());
  const slots: MatchedSlot[] = [];
  const unmatched = patterns.filter((pattern) => {
    const exact = exactly(actor, pattern);
    const found = exact.length ? exact : matching(actor, pattern);
    for (const slot of found)
      if (!slots.some(({ rig, name }) => rig === slot.rig && name === slot.name)) slots.push(slot);
    return !found.length && (pattern !== '' || patterns.length === 1);
  });
  return { slots, unmatched };
}
