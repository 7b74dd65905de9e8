import type { Lease } from '../../src/loading/lease.js';

/** Holds the file at the latest URL that it was given. The file before stays until the next has loaded. */
export class HeldFile<Value> {
  #url = '';
  #lease: Lease<Value> | undefined;
  #loading: AbortController | undefined;

  constructor(
    readonly load: (url: string, signal: AbortSignal) => Promise<Lease<Value>>,
    readonly listener: { changed(): void; failed(error: unknown): void },
  ) {}

  get value(): Value | undefined {
    return this.#lease?.value;
  }

  get isLoading(): boolean {
    return this.#loading !== undefined;
  }

  /** With an empty URL it holds nothing. Returns a promise if it has to load, which never rejects. */
  follow(url: string): Promise<void> | undefined {
    if (url === this.#url) return undefined;
    this.#url = url;
    this.#loading?.abort();
    if (!url) return void this.#hold(undefined);
    const { signal } = (this.#loading = new AbortController());
    return this.load(url, signal).then(
      (lease) => (signal.aborted ? lease.release() : this.#hold(lease)),
      (error: unknown) => void (signal.aborted || this.fail(error)),
    );
  }

  /** Drops the file, as it cannot be shown. */
  fail(error: unknown): void {
    this.#hold(undefined);
    this.listener.failed(error);
  }

  #hold(lease: Lease<Value> | undefined): void {
    this.#lease?.release();
    this.#lease = lease;
    this.#loading = undefined;
    this.listener.changed();
  }
}
