import { isRecord } from '../../shared/is-record.js';
import { isNote, writtenEntries, type WrittenEntry } from '../settings/settings-file.js';

export interface ParticleEntry {
  /** Asset aliases. One that names a sprite sheet stands for all of its frames. */
  textures?: string | readonly string[];
  /** A config of pixi-particles 4 or of `@pixi/particle-emitter` 5. */
  config: object;
  /** Emits from the start. */
  autoplay?: boolean;
}

/** `particles.json`: entries by spine id, then by key. One at the top level is for that key on any spine. */
export type ParticleSettings = Record<string, ParticleEntry | Record<string, Partial<ParticleEntry>>>;

export const isConfig = (value: unknown) => isRecord(value) && 'lifetime' in value;

const isEntry = ({ textures, config }: Record<string, unknown>) =>
  Array.isArray(textures) || isConfig(config);

export function particleEntries(settings: unknown): WrittenEntry[] {
  return writtenEntries(settings, isEntry).filter(({ key, entry }) => isRecord(entry) || !isNote(key));
}

/** How `<spine-particles>` names an entry. */
export const pathOfEntry = ({ section, key }: WrittenEntry) => (section ? `${section}/${key}` : key);
