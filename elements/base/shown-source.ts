import type { Lease } from '../../src/loading/lease.js';
import type { SourceKey, SourceOwner } from './source-owner.js';

/** Holds the files that an element shows. During a reload it also holds the files from before, in case that fails. */
export class ShownSource<Loaded> {
  /** What the shown files were loaded for. `undefined` while there are none. */
  key: SourceKey | undefined;

  readonly #element: SourceOwner<Loaded>;
  #lease: Lease<Loaded> | undefined;
  #fallback: Lease<Loaded> | undefined;

  constructor(element: SourceOwner<Loaded>) {
    this.#element = element;
  }

  get hasFallback(): boolean {
    return this.#fallback !== undefined;
  }

  /** With no arguments, shows nothing. */
  replace(key?: SourceKey, lease?: Lease<Loaded>): void {
    const [keyBefore, before] = [this.key, this.#lease];
    this.key = key;
    this.#lease = lease;
    if (key ?? keyBefore) this.#element.show?.(lease?.value, keyBefore?.[0] === key?.[0]);
    if (before !== this.#fallback) before?.release();
  }

  keepAsFallback(): void {
    this.#fallback = this.#lease;
  }

  restoreFallback(): void {
    this.replace(this.key, this.#fallback);
    this.#fallback = undefined;
  }

  dropFallback(): void {
    if (this.#fallback !== this.#lease) this.#fallback?.release();
    this.#fallback = undefined;
  }
}
