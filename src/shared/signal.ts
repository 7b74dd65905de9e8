/** A list of listeners. One that throws is reported, and the others still run. */
export class Signal<Value = void> {
  // Replaced, never changed, so that listeners may come and go during an `emit`.
  #listeners: readonly ((value: Value) => void)[] = [];
  readonly #onError: ((error: unknown) => void) | undefined;

  constructor(onError?: (error: unknown) => void) {
    this.#onError = onError;
  }

  get size(): number {
    return this.#listeners.length;
  }

  /** Returns the listener's remover. */
  add(listener: (value: Value) => void): () => void {
    const entry = (value: Value) => listener(value);
    this.#listeners = [...this.#listeners, entry];
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== entry);
    };
  }

  emit(value: Value): void {
    for (const listener of this.#listeners) {
      try {
        listener(value);
      } catch (error) {
        this.#onError?.(error);
        reportError(error);
      }
    }
  }
}
