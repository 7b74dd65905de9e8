import { isRecord } from '../../shared/is-record.js';
import { LoadedFile } from '../../loading/load-file.js';
import type { SettingsName } from '../../loading/manifest-parser.js';
import { withQueryOf } from '../../loading/urls.js';
import type { Catalog } from './catalog.js';
import type { ProjectFiles } from './project-files.js';

/** A URL, JSON text, or the settings themselves. */
export type SettingsSource = string | object;

export interface FoundSettings {
  json: Record<string, unknown>;
  /** `undefined` for settings given inline. */
  url?: string;
}

async function read(file: LoadedFile): Promise<Record<string, unknown>> {
  const json = await file.json('bad-settings');
  if (isRecord(json)) return json;
  throw file.error('bad-settings', 'is not a JSON object. Write it as { "<spine id>": { "<key>": { … } } }.');
}

/** The settings given, or else the project's own. `undefined` when it has none. */
export async function loadSettings(
  name: SettingsName,
  given: SettingsSource | undefined,
  catalog: Catalog,
  files: ProjectFiles,
): Promise<FoundSettings | undefined> {
  if (given && typeof given === 'object') return { json: given as Record<string, unknown> };
  if (given && /^\s*[{[]/.test(given)) {
    const bytes = new TextEncoder().encode(given);
    return { json: await read(new LoadedFile(`The value of "${name}"`, catalog.base, bytes)) };
  }
  const found = await files.find(
    given ? { urls: [withQueryOf(catalog.base, given)], required: true } : catalog.settings(name),
  );
  return found && { json: await read(found.file), url: found.url };
}
