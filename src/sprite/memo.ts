const CAPACITY = 64;

/** Results by their options, so that like sprites share one. It forgets the oldest, which only ends sharing. */
export class Memo<T> {
  readonly #results = new Map<string, T>();

  get(options: object, make: () => T): T {
    const key = JSON.stringify(options);
    const result = this.#results.get(key) ?? make();
    this.#results.set(key, result);
    if (this.#results.size > CAPACITY) this.#results.delete(this.#results.keys().next().value as string);
    return result;
  }
}
