import { isRecord } from '../shared/is-record.js';
import { sectionNames, type LayoutSpine } from './context.js';

/** An entry of a settings file as it was written, so not yet checked. Those at the top level have no section. */
export interface WrittenEntry {
  section: string | undefined;
  key: string;
  entry: unknown;
}

/** People keep notes under such names as `$schema`, `_comment` and `//`. */
export const isNote = (name: string) => /^[$_/]/.test(name);

/** `isEntry` tells an entry at the top level from a spine's section. */
export function writtenEntries(
  settings: unknown,
  isEntry: (value: Record<string, unknown>) => boolean,
): WrittenEntry[] {
  if (!isRecord(settings)) return [];
  return Object.entries(settings).flatMap(([name, value]): WrittenEntry[] => {
    if (!isRecord(value)) return [];
    if (isEntry(value)) return [{ section: undefined, key: name, entry: value }];
    return Object.entries(value).map(([key, entry]) => ({ section: name, key, entry }));
  });
}

/** The entries that apply to a slot as one, named after the last of them. */
export function entryFor(
  written: readonly WrittenEntry[],
  spine: LayoutSpine,
  key: string,
): WrittenEntry | undefined {
  const layers = [undefined, ...sectionNames(spine)].flatMap((section) =>
    written.filter((each) => each.section === section && each.key === key),
  );
  const last = layers.at(-1);
  const broken = layers.find(({ entry }) => !isRecord(entry));
  const merged = layers.reduce((below, { entry }) => ({ ...below, ...(entry as object) }), {});
  return broken ?? (last && { ...last, entry: merged });
}

export function labelOf({ section, key }: WrittenEntry): string {
  return section === undefined ? `"${key}"` : `"${section}" > "${key}"`;
}

/** How a message calls each part of the top level that should be an object, and is not. */
export function misfitsIn(settings: unknown): string[] {
  if (!isRecord(settings)) return settings == null ? [] : ['the whole file'];
  return Object.keys(settings)
    .filter((name) => !isRecord(settings[name]) && !isNote(name))
    .map((name) => `"${name}"`);
}

/**
 * Says which entries reach none of the slots, and why. One for a spine that is not built may be used later,
 * so it is a stray only if a slot of its key is left without an entry.
 */
export function straysIn(
  entries: readonly WrittenEntry[],
  slots: readonly { spine: LayoutSpine; key: string }[],
  spines: ReadonlyMap<string, LayoutSpine>,
  prefix: string,
): string[] {
  const sections = new Set([...spines.values()].flatMap(sectionNames));
  return entries.flatMap((written) => {
    const { section, key } = written;
    const keyed = slots.filter((slot) => slot.key === key);
    if (section === undefined || keyed.some(({ spine }) => sectionNames(spine).includes(section))) return [];
    const unserved = keyed.find(({ spine }) => !entryFor(entries, spine, key));
    const cause = sections.has(section)
      ? `"${section}" has no slot "${prefix}${key}". Rename the slot or the key`
      : unserved && `there is no spine "${section}". The slot is on "${unserved.spine.id}"`;
    return cause ? [`${labelOf(written)} is not used: ${cause}`] : [];
  });
}
