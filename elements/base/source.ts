import { speculative, type Lease } from '../../src/loading/lease.js';
import type { LoadOptions, Progress } from '../../src/loading/options.js';
import type { Problem } from '../../src/shared/errors.js';
import type { ActorListener } from '../../src/stage/actor.js';
import type { TrackedLoad } from '../host/load-tracker.js';
import type { StageHost } from '../host/stage-host.js';
import { goLive } from './go-live.js';
import { LoadStatus } from './load-status.js';
import { Pending } from './pending.js';
import { borrowLoad, forgetSharedLoads, shareLoad } from './shared-loads.js';
import { ShownSource } from './shown-source.js';
import type { SourceKey, SourceOwner } from './source-owner.js';
import { afterFlush, isFlushing } from './updates.js';

type Access = Pick<LoadOptions, 'crossOrigin' | 'resolveUrl'>;

/** `docs/architecture.md` draws these. Each step of a load goes on only while its state is still the present one. */
interface State {
  readonly name: 'empty' | 'held' | 'fetching' | 'presenting' | 'ready' | 'failed';
  /** What the element asked for. */
  readonly key?: SourceKey;
  /** How the files were last asked for. */
  readonly access?: Access;
  fetch?: AbortController;
}

const isBusy = ({ name }: State) => name === 'held' || name === 'fetching' || name === 'presenting';

const isSameKey = (a: SourceKey | undefined, b: SourceKey | undefined) =>
  a?.length === b?.length && (a ?? []).every((value, index) => value === b?.[index]);

/** A component passes a new `resolveUrl` with each render, and must not start the load over each time. */
const isSameAccess = (a: Access, b: Access) =>
  a.crossOrigin === b.crossOrigin && !a.resolveUrl === !b.resolveUrl;

/** Takes one element's source from its URL to the screen. The latest source wins, and the one before shows till then. */
export class Source<Loaded> implements ActorListener, TrackedLoad {
  readonly loadStatus: LoadStatus;
  /** All that `ready` waits for. */
  readonly work = new Pending(() => this.#host?.engines.changing);
  isInstant = false;

  readonly #element: SourceOwner<Loaded>;
  readonly #shown: ShownSource<Loaded>;
  #host: StageHost | undefined;
  #state: State = { name: 'empty' };
  /** Code and images that the element or its children need for the first frame. */
  #extras: Pending | undefined;

  constructor(element: SourceOwner<Loaded>) {
    this.#element = element;
    this.#shown = new ShownSource(element);
    this.loadStatus = new LoadStatus(element, () => this.#host?.loads.note(this, this.loadStatus));
  }

  /** Whether new files are still to come. */
  get fetching(): boolean {
    return this.#state.name === 'held' || this.#state.name === 'fetching';
  }

  /** Puts the source on a stage or takes it off. `parentWork` is that of the stage, or of a group in it. */
  moveTo(host: StageHost | undefined, parentWork?: Pending): void {
    this.work.reportTo(host && parentWork);
    if (host === this.#host) return;
    this.#element.actor.listener = this;
    this.#host?.loads.leave(this);
    this.#host = host;
    if (!host) return this.#clear();
    const { status, error } = this.loadStatus;
    if (this.#shown.key) this.loadStatus.set('loading');
    else this.loadStatus.set(status, error);
    // The `update` that follows starts the fetch again, if the element still names that source.
    if (this.fetching) this.#interrupt({ name: 'held' });
    else this.redraw();
  }

  /** Starts a load if the element names another source, or if a held one may now start. */
  update(): void {
    if (!this.#host) return;
    const key = this.#element.sourceKey;
    const { name, access, key: asked } = this.#state;
    // A better way to reach the files is a reason to try again, but none to restart what plays.
    const retries = access && !this.#shown.key && !isSameAccess(access, this.#access());
    if (!isSameKey(key, asked)) return key ? this.#start(key) : this.#clear();
    if (retries || name === 'held') this.#start();
  }

  async reload(): Promise<void> {
    this.#start(this.#state.key, true);
    await this.ready();
    if (this.loadStatus.reloadError) throw this.loadStatus.reloadError;
  }

  /** Loads again when the browser is next online, unless another load comes first. */
  retryWhenOnline(): void {
    addEventListener('online', this);
  }

  /** The browser is online again. A source that shows with a part missing was cached incomplete, so it must bypass the cache. */
  handleEvent(): void {
    this.#start(this.#state.key, this.#shown.key !== undefined);
  }

  redraw(): void {
    if (this.#shown.key && !this.fetching) void this.#present(this.#enter({ name: 'presenting' }));
  }

  ready(): Promise<void> {
    return speculative(this.#whenReady());
  }

  /** Makes the first frame, and `ready`, wait for a task that never rejects. */
  waitFor(extra: Promise<void>): void {
    if (!this.#extras) (this.#extras = new Pending()).reportTo(this.work);
    this.#extras.add(extra);
  }

  built(): void {
    this.#element.built?.();
    if (this.loadStatus.status !== 'ready' && this.#shown.key) this.#host?.stage.reframe();
    this.redraw();
  }

  failed(): void {
    // The engine that is on its way may yet build the actor, so the failure is reported only after that.
    if (!this.fetching) void this.#present(this.#enter({ name: 'presenting' }));
  }

  warning(problem: Problem): void {
    this.#element.warn(problem);
  }

  async #whenReady(): Promise<void> {
    if (!this.#host && this.#element.sourceKey) await goLive(this.#element);
    const idle = this.work.idle();
    if (this.#state.name === 'held') this.#start();
    await idle;
    if (this.loadStatus.error) throw this.loadStatus.error;
  }

  #enter(next: State): State {
    const before = this.#state;
    this.#state = { key: before.key, access: before.access, ...next };
    if (isBusy(next)) this.work.begin();
    if (isBusy(before)) this.work.end();
    return this.#state;
  }

  /** Enters a state, and cancels the load under way. */
  #interrupt(next: State): State {
    removeEventListener('online', this);
    this.#state.fetch?.abort();
    return this.#enter(next);
  }

  #access(): Access {
    const [own, stage] = [this.#element, this.#host?.element];
    return {
      crossOrigin: own.crossOrigin ?? stage?.crossOrigin,
      resolveUrl: own.resolveUrl ?? stage?.resolveUrl,
    };
  }

  #clear(): void {
    this.#interrupt({ name: 'empty', key: undefined, access: undefined });
    this.#shown.replace();
    this.#shown.dropFallback();
    this.loadStatus.set('empty');
  }

  #start(key = this.#state.key, fresh = false): void {
    const [host, { given }] = [this.#host, this.#element];
    if (!host || !key) return;
    if (this.#shown.key !== key) this.#shown.dropFallback();
    else if (this.loadStatus.status === 'ready') this.#shown.keepAsFallback();
    const isFar = (given.loading ?? host.element.loading) === 'lazy' && !host.box.near;
    const isHeld =
      !fresh && !this.work.isAwaited && (isFar || given.deferHydration || host.element.deferHydration);
    const state = this.#interrupt(
      isHeld ? { name: 'held', key } : { name: 'fetching', key, access: this.#access() },
    );
    this.loadStatus.reloadError = undefined;
    if (fresh) forgetSharedLoads();
    const id = isHeld ? undefined : this.#shareId(host, state);
    const borrowed = id && isFlushing() ? borrowLoad<Loaded>(id) : undefined;
    this.isInstant = borrowed !== undefined;
    this.loadStatus.set('loading');
    // The element's children and features have had their say once the flush is over.
    if (borrowed) afterFlush(() => this.#takeBorrowed(host, state, borrowed));
    else if (!isHeld) void this.#fetch(host, state, fresh, id);
  }

  /** All that a load depends on as text, if it can be shared. */
  #shareId({ element: stage }: StageHost, { key = [], access }: State): string | undefined {
    const { localName, baseURI } = this.#element;
    if (!this.#element.canShare || access?.resolveUrl || key.some((part) => typeof part === 'object'))
      return undefined;
    return `${localName} ${baseURI} ${access?.crossOrigin} ${stage.forceCanvas}\n${key.join('\n')}`;
  }

  #takeBorrowed(host: StageHost, state: State, lease: Lease<Loaded> & { progress?: Progress }): void {
    if (state === this.#state && host.engines.isReady && !this.#extras?.busy) {
      const { progress } = lease;
      if (progress) queueMicrotask(() => this.#element.emit('spine-progress', { ...progress }));
      return this.#show(state, lease);
    }
    lease.release();
    if (state === this.#state) void this.#fetch(host, state, false, undefined);
  }

  /** Loads the files, while the stage gets its engine and the element its extras. */
  async #fetch(host: StageHost, state: State, fresh: boolean, shareId: string | undefined): Promise<void> {
    const { engines } = host;
    const { signal } = (state.fetch = new AbortController());
    let progress: Progress | undefined;
    void speculative(engines.ensure());
    let lease: Lease<Loaded> | undefined;
    try {
      lease = await this.#element.load?.({
        ...state.access,
        signal,
        fresh,
        forceCanvas: host.element.forceCanvas,
        isInView: () => host.box.inView,
        onExport: (exported) => void (signal.aborted || engines.expect(exported)),
        onProgress: ({ loaded, total }) =>
          void (signal.aborted || this.#progressed((progress = { loaded, total }), signal)),
      });
      signal.throwIfAborted();
      await engines.ensure();
      if (this.#extras?.busy) await this.#extras.idle();
      signal.throwIfAborted();
    } catch (error) {
      lease?.release();
      if (state !== this.#state) return;
      this.#enter({ name: 'failed' });
      if (!this.#shown.hasFallback) this.#shown.replace();
      return this.#fail(error);
    }
    if (lease && shareId && this.#element.canShare?.(lease.value))
      lease = shareLoad(shareId, lease, progress);
    this.#show(state, lease);
  }

  #show({ key }: State, lease: Lease<Loaded> | undefined): void {
    const presenting = this.#enter({ name: 'presenting' });
    this.#shown.replace(key, lease);
    void this.#present(presenting);
  }

  #progressed(progress: Progress, signal: AbortSignal): void {
    this.#host?.loads.noteBytes(this, progress);
    // A cached file reports at once, in the middle of an update.
    queueMicrotask(() => signal.aborted || this.#element.emit('spine-progress', { ...progress }));
  }

  /** Waits until the actor is built on the stage's final engine and drawn, and then reports the outcome. */
  async #present(state: State): Promise<void> {
    const [host, { actor }] = [this.#host, this.#element];
    if (state !== this.#state) return;
    try {
      await host?.engines.ensure();
      if (actor.building) await actor.building;
      // The frame that built an instant load has drawn it too.
      const isDrawn = this.isInstant && !host?.stage.dirty;
      if (state === this.#state && !actor.failure && !isDrawn) await host?.present();
      if (state !== this.#state) return;
      if (actor.failure) throw actor.failure.cause;
    } catch (error) {
      if (state !== this.#state) return;
      this.#enter({ name: 'failed' });
      return this.#fail(error);
    }
    this.#enter({ name: 'ready' });
    this.#shown.dropFallback();
    this.loadStatus.succeed();
  }

  #fail(cause: unknown): void {
    if (this.#shown.hasFallback) {
      this.#shown.restoreFallback();
      this.redraw();
      this.loadStatus.failReload(cause);
    } else {
      this.loadStatus.fail(cause);
      if (this.loadStatus.error?.code === 'network') this.retryWhenOnline();
    }
  }
}
