/** A hold on something shared, which is freed when its last holder lets go. */
export interface Lease<T> {
  readonly value: T;
  /** Harmless to call twice. */
  release(): void;
}

/** Owns the loads and leases that make up one asset. Ending the scope cancels the loads and releases the leases. */
export class Scope {
  readonly #controller = new AbortController();
  readonly #cleanups: (() => void)[] = [];
  readonly signal = this.#controller.signal;

  /** Runs when the scope ends, latest first, or now if it has ended. */
  defer(cleanup: () => void): void {
    if (this.signal.aborted) cleanup();
    else this.#cleanups.push(cleanup);
  }

  async hold<T>(loading: Promise<Lease<T>>): Promise<T> {
    const lease = await loading;
    this.defer(() => lease.release());
    this.signal.throwIfAborted();
    return lease.value;
  }

  /** A scope that ends with this one, or sooner. */
  child(): Scope {
    const child = new Scope();
    this.defer(() => child.end());
    return child;
  }

  end(): void {
    this.#controller.abort();
    for (const cleanup of this.#cleanups.splice(0).reverse()) cleanup();
  }
}

/** Settles as `promise` does, unless the signal aborts first. */
export async function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  let onAbort!: () => void;
  const aborted = new Promise<void>((resolve) => (onAbort = resolve));
  if (signal.aborted) onAbort();
  signal.addEventListener('abort', onAbort);
  await Promise.race([promise, aborted]).catch(() => undefined);
  signal.removeEventListener('abort', onAbort);
  signal.throwIfAborted();
  return promise;
}

/** Returns a lease once `more` has loaded too. If `more` fails, the lease is released. */
export async function onceLoaded<T>(
  lease: Lease<T>,
  more: Promise<unknown>,
  signal: AbortSignal | undefined,
): Promise<Lease<T>> {
  try {
    await unlessAborted(more, signal);
    return lease;
  } catch (error) {
    lease.release();
    throw error;
  }
}

/** Marks a load that may turn out not to be needed: its failure is reported only if someone awaits it. */
export function speculative<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => undefined);
  return promise;
}
