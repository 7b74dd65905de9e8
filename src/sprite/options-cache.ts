const CAPACITY = 64;

/** Keeps results by their options, so that sprites with equal options share one. When full, it drops the oldest. */
export class OptionsCache<T> {
  readonly #results = new Map<string, T>();

  get(options: object, make: () => T): T {
    const key = JSON.stringify(options);
    const result = this.#results.get(key) ?? make();
    this.#results.set(key, result);
    if (this.#results.size > CAPACITY) this.#results.delete(this.#results.keys().next().value as string);
    return result;
  }
}
