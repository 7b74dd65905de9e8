import { isRecord } from '../../shared/is-record.js';
import type { TextEntry } from '../../text/entry.js';
import { familiesOf } from '../../text/style.js';
import { isNote, writtenEntries } from '../settings/settings-file.js';
import { isEntryKey, readEntry } from './read-entry.js';

/** `texts.json`: entries by spine id, then by key. One at the top level is for that key on any spine. */
export type TextSettings = Record<string, TextEntry | Record<string, TextEntry>>;

/** Tells an entry from a spine's section: a section holds only objects, and an entry has a setting that is not one. */
const isEntry = (value: Record<string, unknown>) =>
  Object.entries(value).some(([key, field]) => isEntryKey(key) && field !== null && !isRecord(field));

/** Every entry of the file without its wrong settings, which are described in `mistakes`. */
export function checkedEntries(settings: unknown) {
  return writtenEntries(settings, isEntry)
    .filter(({ key, entry }) => isRecord(entry) || !(entry === null || isNote(key)))
    .map((written) => ({ ...written, ...readEntry(written.entry) }));
}

/** The names of the bitmap fonts that the settings use. */
export function bitmapFontsIn(settings: unknown): string[] {
  const entries = checkedEntries(settings);
  const bitmapKeys = new Set(
    entries.filter(({ entry }) => entry.type === 'bitmapText').map(({ key }) => key),
  );
  // An entry with no type of its own may be merged with one that has.
  const used = entries.filter(({ key, entry }) =>
    entry.type ? entry.type === 'bitmapText' : bitmapKeys.has(key),
  );
  return [...new Set(used.flatMap(({ entry }) => familiesOf(entry)))];
}
