import type { Problem } from '../../src/shared/errors.js';
import { speculative, type Lease } from '../../src/loading/lease.js';
import type { LoadOptions } from '../../src/loading/options.js';
import type { ActorListener } from '../../src/stage/actor.js';
import type { TrackedLoad } from '../host/load-tracker.js';
import type { StageHost } from '../host/stage-host.js';
import type { SourceOwner } from './source-owner.js';
import { fetchSource, type Fetched } from './fetch-source.js';
import { codeFetched } from './feature.js';
import { goLive } from './go-live.js';
import { LoadStatus } from './load-status.js';
import { flushUpdates } from './updates.js';

type Key = readonly unknown[] | undefined;
type Access = Pick<LoadOptions, 'crossOrigin' | 'resolveUrl'>;

const isSameKey = (a: Key, b: Key) =>
  a?.length === b?.length && (a ?? []).every((value, index) => value === b?.[index]);

/** A component passes a new `resolveUrl` with each render, and must not start the load over each time. */
const isSameAccess = (a: Access, b: Access) =>
  a.crossOrigin === b.crossOrigin && !a.resolveUrl === !b.resolveUrl;

/** Takes one element's source from its URL to the screen. The latest wins, and the one before shows till then. */
export class Source<Loaded> implements ActorListener, TrackedLoad {
  readonly loadStatus: LoadStatus;

  readonly #element: SourceOwner<Loaded>;
  #host: StageHost | undefined;
  #key: Key;
  #triedWith: Access | undefined;
  #shown: (Fetched<Loaded> & { key: Key }) | undefined;
  /** What played when a reload began, to go back to if that fails. */
  #kept: Lease<Loaded> | undefined;
  #fetch: AbortController | undefined;
  /** Held back by `loading="lazy"`, or by a move. */
  #held = false;
  #wanted = false;
  /** Why the actor has nothing to draw. It may yet be mended by the engine that is on its way. */
  #failure: { cause: unknown } | undefined;
  #turn = 0;
  #concluding = false;
  /** Code and images that the element or its children have asked for, while any is on its way. */
  #extras: Promise<void> | undefined;

  constructor(element: SourceOwner<Loaded>) {
    this.#element = element;
    this.loadStatus = new LoadStatus(element, () => this.#host?.loads.note(this, this.loadStatus));
  }

  get fetching(): boolean {
    return this.#fetch !== undefined || this.#held;
  }

  moveTo(host: StageHost | undefined): void {
    if (host === this.#host) return;
    this.#element.actor.listener = this;
    this.#host?.loads.leave(this);
    this.#host = host;
    if (!host) {
      this.#wanted = false;
      return this.#clear();
    }
    this.loadStatus.set(this.loadStatus.status, this.loadStatus.error);
    if (this.fetching) {
      // The `update` that follows starts it again, if the element still names it.
      this.#cancel();
      this.#held = true;
    } else if (this.#shown) {
      this.loadStatus.set('loading');
      this.redraw();
    }
  }

  /** Loads anew if the element names another source. */
  update(): void {
    if (!this.#host) return;
    const key = this.#element.sourceKey;
    // A better way to reach the files is a reason to try again, but none to restart what plays.
    const retries = this.#triedWith && !this.#shown && !isSameAccess(this.#triedWith, this.#access());
    if (isSameKey(key, this.#key) && !retries) return this.#held ? this.#start() : this.loadStatus.wake();
    if (!key) return this.#clear();
    this.#key = key;
    this.#start();
  }

  async reload(): Promise<void> {
    if (this.#key) this.#start(true);
    await this.ready();
    if (this.loadStatus.reloadError) throw this.loadStatus.reloadError;
  }

  /** Loads again when the browser is next online, unless another load comes first. */
  retryWhenOnline(): void {
    addEventListener('online', this.#retry);
  }

  redraw(): void {
    if (this.#shown && !this.fetching) void this.#conclude();
  }

  ready(): Promise<void> {
    this.#wanted = true;
    if (this.#held) this.#start();
    return speculative(this.#settle());
  }

  /** Has the first frame, and `ready`, wait for something that never rejects. */
  waitFor(extra: Promise<void>): void {
    const all = Promise.all([this.#extras, extra]).then(() => {
      if (all === this.#extras) this.#extras = undefined;
    });
    this.#extras = all;
  }

  built(): void {
    this.#failure = undefined;
    this.#element.built?.();
    if (this.loadStatus.status !== 'ready' && this.#shown) this.#host?.stage.reframe();
    this.redraw();
  }

  failed(cause: unknown): void {
    if (this.fetching) return;
    this.#failure = { cause };
    void this.#conclude();
  }

  warning(problem: Problem): void {
    this.#element.warn(problem);
  }

  async #settle(): Promise<void> {
    const { loadStatus } = this;
    const isUnderWay = () => loadStatus.status === 'loading' || this.#concluding;
    if (!this.#host && this.#element.sourceKey) {
      await goLive(this.#element);
      flushUpdates();
    }
    const code = codeFetched();
    if (code) await code;
    while (isUnderWay() || this.#extras || this.#host?.engines.busy) {
      await (isUnderWay() ? loadStatus.change() : (this.#extras ?? this.#host?.engines.idle()));
      flushUpdates();
    }
    if (loadStatus.error) throw loadStatus.error;
  }

  #access(): Access {
    const [own, stage] = [this.#element, this.#host?.element];
    return {
      crossOrigin: own.crossOrigin ?? stage?.crossOrigin,
      resolveUrl: own.resolveUrl ?? stage?.resolveUrl,
    };
  }

  #start(fresh = false): void {
    const host = this.#host;
    if (!host) return;
    this.#cancel();
    const shown = this.#shown;
    if (shown?.key !== this.#key) this.#releaseKept();
    else if (this.loadStatus.status === 'ready') this.#kept = shown?.lease;
    this.loadStatus.reloadError = undefined;
    const isLazy = (this.#element.given.loading ?? host.element.loading) === 'lazy';
    const isDeferred = this.#element.given.deferHydration || host.element.deferHydration;
    this.#held = !this.#wanted && Boolean(isDeferred || (isLazy && !host.box.near));
    this.loadStatus.set('loading');
    if (!this.#held) void this.#load(host, fresh);
  }

  async #load(host: StageHost, fresh: boolean): Promise<void> {
    const { signal } = (this.#fetch = new AbortController());
    const access = (this.#triedWith = this.#access());
    const isInView = () => host.box.inView;
    let fetched: Fetched<Loaded>;
    try {
      fetched = await fetchSource(this.#element, host, this, { ...access, signal, fresh, isInView });
    } catch (error) {
      if (signal.aborted) return;
      if (!this.#kept) this.#replace(undefined);
      return this.#fail(error);
    }
    while (this.#extras) await this.#extras;
    if (signal.aborted) return fetched.lease?.release();
    this.#replace(fetched);
    await this.#conclude();
  }

  #replace(fetched: Fetched<Loaded> | undefined): void {
    const before = this.#shown;
    const key = this.#key;
    this.#fetch = this.#failure = undefined;
    this.#shown = fetched && { ...fetched, key };
    if (fetched ?? before) this.#element.show?.(fetched?.lease?.value, before?.key?.[0] === key?.[0]);
    if (before?.lease !== this.#kept) before?.lease?.release();
  }

  #fail(cause: unknown): void {
    const lease = this.#kept;
    if (lease) {
      this.#replace({ lease });
      this.#kept = undefined;
      this.loadStatus.failReload(cause);
      void this.#conclude();
    } else {
      this.loadStatus.fail(cause);
      if (this.loadStatus.error?.code === 'network') this.retryWhenOnline();
    }
  }

  #releaseKept(): void {
    if (this.#kept !== this.#shown?.lease) this.#kept?.release();
    this.#kept = undefined;
  }

  /** What shows with a part missing is cached as it is. */
  readonly #retry = (): void => this.#start(this.#shown !== undefined);

  /** Waits until the actor has had its last word on the stage's final engine, and then reports it. */
  async #conclude(): Promise<void> {
    const [host, turn] = [this.#host, ++this.#turn];
    if (!host) return;
    this.#concluding = true;
    try {
      await host.engines.ensure();
      await this.#element.actor.building;
      if (turn === this.#turn && !this.#failure) await host.present();
    } catch (cause) {
      if (turn === this.#turn) this.#failure = { cause };
    }
    if (turn !== this.#turn) return;
    this.#concluding = false;
    if (this.#failure) return this.#fail(this.#failure.cause);
    this.#releaseKept();
    this.loadStatus.succeed();
  }

  #cancel(): void {
    removeEventListener('online', this.#retry);
    this.#fetch?.abort();
    this.#fetch = undefined;
    this.#held = this.#concluding = false;
    this.#turn++;
  }

  #clear(): void {
    this.#cancel();
    this.#key = this.#triedWith = undefined;
    this.#replace(undefined);
    this.#releaseKept();
    this.loadStatus.set('empty');
  }
}
