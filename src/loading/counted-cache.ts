import { Scope, unlessAborted, type Lease } from './lease.js';
import { inherited, type LoadListeners, type LoadOptions, type UrlResolver } from './options.js';

/** Loads one value. Its options speak for all holders, and `scope` ends when the last of them leaves. */
export type Loader<T> = (options: LoadOptions & Required<LoadListeners>, scope: Scope) => Promise<T>;

type Announcement = (listeners: LoadListeners) => void;

/** One load, and those who hold it. */
class Entry<T> {
  readonly scope = new Scope();
  readonly holders = new Set<LoadListeners>();
  readonly fresh: LoadOptions['fresh'];
  readonly value: Promise<T>;
  /** The latest of each kind, for holders who come late. */
  readonly #announcements = new Map<keyof LoadListeners, Announcement>();

  constructor(options: LoadOptions, load: Loader<T>) {
    const shared = inherited(options, this.scope.signal);
    this.fresh = shared.fresh;
    this.value = load(
      {
        ...shared,
        onProgress: (progress) => this.#announce('onProgress', (to) => to.onProgress?.(progress)),
        onFirstBytes: (bytes) => this.#announce('onFirstBytes', (to) => to.onFirstBytes?.(bytes)),
        onVersion: (version, binary) => this.#announce('onVersion', (to) => to.onVersion?.(version, binary)),
      },
      this.scope,
    );
  }

  join(holder: LoadListeners): void {
    this.holders.add(holder);
    for (const announcement of this.#announcements.values()) tell(holder, announcement);
  }

  #announce(kind: keyof LoadListeners, announcement: Announcement): void {
    this.#announcements.set(kind, announcement);
    for (const holder of [...this.holders]) tell(holder, announcement);
  }
}

/** One holder's listener must not fail a load that others share. */
function tell(holder: LoadListeners, announcement: Announcement): void {
  try {
    announcement(holder);
  } catch (error) {
    console.error(error);
  }
}

const resolverIds = /* @__PURE__ */ new WeakMap<UrlResolver, number>();
let resolverCount = 0;

function idOf(resolver: UrlResolver): number {
  if (!resolverIds.has(resolver)) resolverIds.set(resolver, ++resolverCount);
  return resolverIds.get(resolver) ?? 0;
}

/** Loads each key once for as long as anyone holds it. A failure is never kept. */
export class CountedCache<T> {
  readonly #entries = new Map<string, Entry<T>>();

  /** `key` is whatever, besides the options, makes one value differ from another. */
  async acquire(
    key: readonly unknown[],
    options: LoadOptions & LoadListeners,
    load: Loader<T>,
  ): Promise<Lease<T>> {
    const { signal, crossOrigin, resolveUrl, fresh, onProgress, onFirstBytes, onVersion } = options;
    signal?.throwIfAborted();
    const id = JSON.stringify([key, crossOrigin === 'use-credentials', resolveUrl && idOf(resolveUrl)]);
    const known = this.#entries.get(id);
    const entry = known && (!fresh || fresh === known.fresh) ? known : this.#start(id, options, load);

    const holder: LoadListeners = { onProgress, onFirstBytes, onVersion };
    const release = () => {
      if (entry.holders.delete(holder) && !entry.holders.size) this.#drop(id, entry);
    };
    entry.join(holder);
    try {
      return { value: await unlessAborted(entry.value, signal), release };
    } catch (error) {
      release();
      throw error;
    } finally {
      holder.onProgress = holder.onFirstBytes = holder.onVersion = undefined;
    }
  }

  #start(id: string, options: LoadOptions, load: Loader<T>): Entry<T> {
    const entry = new Entry(options, load);
    this.#entries.set(id, entry);
    entry.value.catch(() => this.#drop(id, entry));
    return entry;
  }

  #drop(id: string, entry: Entry<T>): void {
    if (this.#entries.get(id) === entry) this.#entries.delete(id);
    entry.scope.end();
  }
}
