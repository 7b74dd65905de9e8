import { cached } from '../shared/memo.js';
import { Scope, unlessAborted, type Lease } from './lease.js';
import { inherited, type LoadListeners, type LoadOptions, type UrlResolver } from './options.js';

/** Loads one value. Its listeners reach every holder, and `scope` ends when the last of them leaves. */
export type Loader<T> = (options: LoadOptions & Required<LoadListeners>, scope: Scope) => Promise<T>;

type ListenerCall = (listeners: LoadListeners) => void;

/** One load, shared by its holders. */
class SharedLoad<T> {
  readonly scope = new Scope();
  readonly holders = new Set<LoadListeners>();
  readonly fresh: LoadOptions['fresh'];
  readonly value: Promise<T>;
  /** Resolves with `false` when this load ends, or with `true` if a later, fresh load of the same key ends first. */
  readonly isSuperseded: Promise<boolean>;
  supersede!: () => void;
  /** The latest call of each listener, to repeat for holders who join late. */
  readonly #latestCalls = new Map<keyof LoadListeners, ListenerCall>();

  constructor(options: LoadOptions, load: Loader<T>) {
    const shared = inherited(options, this.scope.signal);
    this.fresh = shared.fresh;
    this.value = load(
      {
        ...shared,
        isInView: () => [...this.holders].some((holder) => holder.isInView?.()),
        onProgress: (progress) => this.#broadcast('onProgress', (to) => to.onProgress?.(progress)),
        onFirstBytes: (bytes) => this.#broadcast('onFirstBytes', (to) => to.onFirstBytes?.(bytes)),
        onExport: (exported) => this.#broadcast('onExport', (to) => to.onExport?.(exported)),
      },
      this.scope,
    );
    this.isSuperseded = new Promise((resolve, reject) => {
      this.supersede = () => resolve(true);
      this.value.then(() => resolve(false), reject);
    });
  }

  join(holder: LoadListeners): void {
    this.holders.add(holder);
    for (const call of this.#latestCalls.values()) notify(holder, call);
  }

  #broadcast(kind: keyof LoadListeners, call: ListenerCall): void {
    this.#latestCalls.set(kind, call);
    for (const holder of [...this.holders]) notify(holder, call);
  }
}

/** One holder's listener must not fail a load that others share. */
function notify(holder: LoadListeners, call: ListenerCall): void {
  try {
    call(holder);
  } catch (error) {
    console.error(error);
  }
}

const resolverIds = /* @__PURE__ */ new WeakMap<UrlResolver, number>();
let resolverCount = 0;
const idOf = (resolver: UrlResolver) => cached(resolverIds, resolver, () => ++resolverCount);

/** A reference-counted cache, which loads each key once while anyone holds it. Failures are not cached. */
export class CountedCache<T> {
  readonly #loads = new Map<string, SharedLoad<T>>();

  /** `key` is whatever, besides the options, makes one value differ from another. */
  async acquire(
    key: readonly unknown[],
    options: LoadOptions & LoadListeners,
    load: Loader<T>,
  ): Promise<Lease<T>> {
    const { signal, crossOrigin, resolveUrl, fresh, onProgress, onFirstBytes, onExport, isInView } = options;
    signal?.throwIfAborted();
    const access = [crossOrigin === 'use-credentials', resolveUrl && idOf(resolveUrl)];
    const id = JSON.stringify([key, access, !options.forceCanvas]);
    const known = this.#loads.get(id);
    const shared = known && (!fresh || fresh === known.fresh) ? known : this.#start(id, options, load);

    const holder: LoadListeners = { onProgress, onFirstBytes, onExport, isInView };
    const release = () => {
      if (shared.holders.delete(holder) && !shared.holders.size) this.#drop(id, shared);
    };
    shared.join(holder);
    try {
      if (!(await unlessAborted(shared.isSuperseded, signal))) return { value: await shared.value, release };
      release();
      return await this.acquire(key, { ...options, fresh: undefined }, load);
    } catch (error) {
      release();
      throw error;
    } finally {
      holder.onProgress = holder.onFirstBytes = holder.onExport = holder.isInView = undefined;
    }
  }

  #start(id: string, options: LoadOptions, load: Loader<T>): SharedLoad<T> {
    const [before, shared] = [this.#loads.get(id), new SharedLoad(options, load)];
    this.#loads.set(id, shared);
    shared.isSuperseded.then(before?.supersede, () => this.#drop(id, shared));
    return shared;
  }

  #drop(id: string, shared: SharedLoad<T>): void {
    if (this.#loads.get(id) === shared) this.#loads.delete(id);
    shared.scope.end();
  }
}
