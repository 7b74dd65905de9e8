interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a map holds for a key, made and kept the first time that it is asked for. */
export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}
