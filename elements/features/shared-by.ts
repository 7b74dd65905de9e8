import { until } from './until.js';

/** Gives the way to one thing for each key, such as a stage, which lasts for as long as anything uses it. */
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
