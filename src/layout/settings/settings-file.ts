import { isRecord } from '../../shared/is-record.js';
import type { Instance } from '../instance.js';
import type { SpineRegistry } from '../spine-registry.js';
import { cached } from '../../shared/memo.js';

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

export function labelOf({ section, key }: WrittenEntry): string {
  return section === undefined ? `"${key}"` : `"${section}" > "${key}"`;
}

/** A slot that takes its settings by key, such as `text_<key>`. */
export interface SettingsSlot {
  readonly spine: Instance;
  readonly key: string;
}

/** The sections of a settings file that apply to a spine. Later ones win. */
function sectionNames({ id, sourceId, multiple }: Instance): string[] {
  return multiple ? [...new Set([sourceId, id.replace(/_\d+$/, ''), id])] : [id];
}

export function keysBySpine(slots: readonly SettingsSlot[]): Map<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const { spine, key } of slots) cached(keys, spine.id, () => []).push(key);
  return keys;
}

/** What differs between the slots of texts and those of particles. */
interface SlotKind<Slot> {
  fileName: string;
  slotPrefix: string;
  /** An entry, for the message that shows what the file should look like. */
  example: string;
  /** Applies a slot's entry, whenever the settings change. */
  configure(slot: Slot, written: WrittenEntry | undefined): void;
  free(slot: Slot): void;
}

/** A layout's `texts.json` or `particles.json`, and the slots that it describes. It reports each mistake once. */
export class SettingsFile<Slot extends SettingsSlot, Settings> {
  slots: Slot[] = [];
  settings: Settings | undefined;
  #entries: readonly WrittenEntry[] = [];
  readonly #reported = new Set<string>();

  constructor(
    private readonly registry: SpineRegistry,
    private readonly kind: SlotKind<Slot>,
  ) {
    registry.use({
      built: () => this.#reportUnused(),
      removed: (spine) => this.free((slot) => slot.spine === spine),
      reset: () => {
        this.free(() => true);
        this.assign(undefined, []);
      },
    });
  }

  /** Takes new settings, and leaves the slots as they are until `apply`. */
  assign(settings: Settings | undefined, entries: readonly WrittenEntry[]): void {
    this.settings = settings;
    this.#entries = entries;
    this.#reported.clear();
    const advice = `should be an object, as in { "<spineId>": { "<key>": ${this.kind.example} } }`;
    if (!isRecord(settings) && settings != null) this.report('bad-settings', `the whole file ${advice}`);
    for (const [name, value] of Object.entries(isRecord(settings) ? settings : {}))
      if (!isRecord(value) && !isNote(name)) this.report('bad-settings', `"${name}" ${advice}`);
  }

  apply(): void {
    for (const slot of this.slots) this.kind.configure(slot, this.#entryFor(slot));
    this.#reportUnused();
  }

  add(slot: Slot): void {
    this.slots.push(slot);
    this.kind.configure(slot, this.#entryFor(slot));
  }

  free(test: (slot: Slot) => boolean): void {
    for (const slot of this.slots.filter(test)) this.kind.free(slot);
    this.slots = this.slots.filter((slot) => !test(slot));
  }

  /** Merges the entries that apply to a slot into one, which is named after the last of them. */
  #entryFor({ spine, key }: SettingsSlot): WrittenEntry | undefined {
    const layers = [undefined, ...sectionNames(spine)].flatMap((section) =>
      this.#entries.filter((each) => each.section === section && each.key === key),
    );
    const last = layers.at(-1);
    const broken = layers.find(({ entry }) => !isRecord(entry));
    const merged = layers.reduce((below, { entry }) => ({ ...below, ...(entry as object) }), {});
    return broken ?? (last && { ...last, entry: merged });
  }

  /**
   * Warns of the entries that reach none of the slots. One for a spine that is not built may be used later,
   * so it counts only if a slot of its key is left without an entry.
   */
  #reportUnused(): void {
    const sections = new Set([...this.registry.spines.values()].flatMap(sectionNames));
    for (const written of this.#entries) {
      const { section, key } = written;
      const keyed = this.slots.filter((slot) => slot.key === key);
      if (section === undefined || keyed.some(({ spine }) => sectionNames(spine).includes(section))) continue;
      const withoutEntry = keyed.find((slot) => !this.#entryFor(slot));
      const cause = sections.has(section)
        ? `"${section}" has no slot "${this.kind.slotPrefix}${key}". Rename the slot or the key`
        : withoutEntry && `there is no spine "${section}". The slot is on "${withoutEntry.spine.id}"`;
      if (cause) this.report('unused-settings', `${labelOf(written)} is not used: ${cause}`);
    }
  }

  /** Reports something about the file, under its name. */
  report(code: string, text: string): void {
    this.reportOnce(code, `${this.kind.fileName}: ${text}.`);
  }

  /** A message is not repeated until the settings change, however many spines and frames share its cause. */
  reportOnce(code: string, message: string): void {
    if (this.#reported.has(message)) return;
    this.#reported.add(message);
    this.registry[code === 'bad-settings' ? 'error' : 'warn']({ code, message });
  }
}
