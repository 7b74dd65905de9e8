import { isRecord } from '../../shared/is-record.js';
import { jsonOf } from '../../loading/file-json.js';
import { LoadedFile } from '../../loading/load-file.js';
import type { SettingsName } from '../../loading/manifest-parser.js';
import { absoluteUrl, withQueryOf } from '../../loading/urls.js';
import type { Catalog } from './catalog.js';
import { findFile } from './load-skeletons.js';
import type { ProjectFiles } from './project-files.js';

/** A URL, JSON text, or the settings themselves. */
export type SettingsSource = string | object;

export interface FoundSettings {
  json: Record<string, unknown>;
  /** `undefined` for settings given inline. */
  url?: string;
}

function read(file: LoadedFile): Record<string, unknown> {
  const json = jsonOf(file, 'bad-settings');
  if (isRecord(json)) return json;
  throw file.error('bad-settings', 'is not a JSON object. Write it as { "<spine id>": { "<key>": { … } } }.');
}

/** The settings given, or else the project's own. `undefined` when it has none. */
export async function loadSettings(
  name: SettingsName,
  given: SettingsSource | undefined,
  catalog: Catalog,
  load: ProjectFiles,
): Promise<FoundSettings | undefined> {
  if (typeof given === 'object') return { json: given as Record<string, unknown> };
  if (given && /^\s*[{[]/.test(given)) {
    return {
      json: read(new LoadedFile(`The value of "${name}"`, catalog.base, new TextEncoder().encode(given))),
    };
  }
  const places = given
    ? { urls: [withQueryOf(catalog.base, absoluteUrl(given))], promised: true }
    : catalog.settings(name);
  const found = await findFile(places, load);
  return found && { json: read(found.file), url: found.url };
}
