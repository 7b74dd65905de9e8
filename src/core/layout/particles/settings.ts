import { sectionNames, type LayoutSpine } from '../context.js';
import { isRecord } from './shape.js';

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

/** An entry as it was written, so not yet checked. Those at the top level have no section. */
export interface WrittenEntry {
  section: string | undefined;
  key: string;
  entry: unknown;
}

const isEntry = (value: Record<string, unknown>) =>
  Array.isArray(value.textures) || (isRecord(value.config) && 'lifetime' in value.config);

export function writtenEntries(settings: unknown): WrittenEntry[] {
  if (!isRecord(settings)) return [];
  return Object.entries(settings).flatMap(([name, value]): WrittenEntry[] => {
    if (!isRecord(value)) return [];
    if (isEntry(value)) return [{ section: undefined, key: name, entry: value }];
    return Object.entries(value).map(([key, entry]) => ({ section: name, key, entry }));
  });
}

/** The entries that apply to a slot as one, named after the last of them. */
export function entryFor(written: WrittenEntry[], spine: LayoutSpine, key: string): WrittenEntry | undefined {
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
