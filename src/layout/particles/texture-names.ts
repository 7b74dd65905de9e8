import { isRecord } from '../../shared/is-record.js';
import { particleEntries } from './settings.js';

/** Copies a config with each texture name in its behaviors replaced. A list may stand for one name. */
export function mapTextureNames(config: object, replace: (name: string) => unknown[]): object {
  const visit = (value: unknown, field: string): unknown => {
    if (field === 'texture') return typeof value === 'string' ? replace(value)[0] : value;
    if (field === 'textures' && Array.isArray(value)) {
      return value.flatMap((item: unknown) => {
        if (typeof item === 'string') return replace(item);
        return isRecord(item) && 'texture' in item ? visit(item, '') : item;
      });
    }
    if (Array.isArray(value)) return value.map((item) => visit(item, ''));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner, key)]));
  };
  return 'behaviors' in config ? { ...config, behaviors: visit(config.behaviors, '') } : config;
}

/** The aliases to load for some settings: each entry's `textures`, or else those that its config names. */
export function particleTextureNames(settings: unknown): string[] {
  const names = particleEntries(settings).flatMap(({ entry }) => {
    if (!isRecord(entry)) return [];
    const listed = [entry.textures].flat().filter((name) => typeof name === 'string');
    if (!listed.length && isRecord(entry.config))
      mapTextureNames(entry.config, (name) => [listed.push(name)]);
    return listed;
  });
  return [...new Set(names)];
}
