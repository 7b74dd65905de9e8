/** A list of listeners. One that throws is reported, and the others still run. */
export class Signal<Value = void> {
  readonly #listeners = new Set<(value: Value) => void>();
  /** What `emit` walks, so that listeners may come and go meanwhile. */
  #snapshot: ((value: Value) => void)[] | undefined;
  readonly #onError: ((error: unknown) => void) | undefined;

  constructor(onError?: (error: unknown) => void) {
    this.#onError = onError;
  }

  get size(): number {
    return this.#listeners.size;
  }

  /** Returns the listener's remover. */
  add(listener: (value: Value) => void): () => void {
    const entry = (value: Value) => listener(value);
    this.#listeners.add(entry);
    this.#snapshot = undefined;
    return () => {
      this.#listeners.delete(entry);
      this.#snapshot = undefined;
    };
  }

  emit(value: Value): void {
    for (const listener of (this.#snapshot ??= [...this.#listeners])) {
      try {
        listener(value);
      } catch (error) {
        this.#onError?.(error);
        reportError(error);
      }
    }
  }
}
