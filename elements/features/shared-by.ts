import { until } from './until.js';

/** Returns a getter for one shared object per key, such as per stage. The object lasts while any caller uses it. */
export function sharedBy<Key extends object, Shared>(
  create: (key: Key, signal: AbortSignal) => Shared,
): (key: Key, signal: AbortSignal) => Shared {
  const byKey = new WeakMap<Key, { shared: Shared; users: number; ending: AbortController }>();
  return (key, signal) => {
    const ending = byKey.get(key)?.ending ?? new AbortController();
    const entry = byKey.get(key) ?? { shared: create(key, ending.signal), users: 0, ending };
    byKey.set(key, entry);
    entry.users++;
    until(signal, () => {
      if (--entry.users) return;
      byKey.delete(key);
      ending.abort();
    });
    return entry.shared;
  };
}
