import { isSpineStageError, messageOf, SpineStageError, type Problem } from '../../src/core/errors.js';
import { speculative, type Lease } from '../../src/core/loading/lease.js';
import type { LoadOptions } from '../../src/core/loading/options.js';
import type { ActorListener } from '../../src/core/stage/actor.js';
import type { ExportVersion } from '../../src/core/versions/skeleton-version.js';
import type { StageHost } from '../host/stage-host.js';
import type { DrawableElement } from './drawable-element.js';
import { reportProblem } from './report.js';
import type { Status } from './stage-element.js';
import { flushUpdates } from './updates.js';

/** The options for an element's `load`, to pass on to a loader as they are. */
export interface LoadRequest extends LoadOptions {
  signal: AbortSignal;
  /** Tells the stage of a Spine export as early as can be, so that the right Pixi downloads beside it. */
  onVersion: (version: string | undefined, binary: boolean) => void;
}

const isSameKey = (a: readonly unknown[] | undefined, b: readonly unknown[] | undefined) =>
  a?.length === b?.length && (a ?? []).every((value, index) => value === b?.[index]);

/** Takes one element's source from its URL to the screen. The latest wins, and the one before shows till then. */
export class Source<Loaded> implements ActorListener {
  status: Status = 'empty';

  readonly #element: DrawableElement<Loaded>;
  #host: StageHost | undefined;
  #key: readonly unknown[] | undefined;
  #accessKey: readonly unknown[] | undefined;
  #versions: readonly ExportVersion[] = [];
  #lease: Lease<Loaded> | undefined;
  #fetch: AbortController | undefined;
  /** Held back by `loading="lazy"`. */
  #held = false;
  #wanted = false;
  /** Why the actor has nothing to draw. It may yet be mended by the engine that is on its way. */
  #failure: SpineStageError | undefined;
  #error: SpineStageError | undefined;
  #turn = 0;
  #concluding = false;
  #waiters: (() => void)[] | undefined;

  constructor(element: DrawableElement<Loaded>) {
    this.#element = element;
  }

  get fetching(): boolean {
    return this.#fetch !== undefined || this.#held;
  }

  moveTo(host: StageHost | undefined): void {
    if (host === this.#host) return;
    this.#element.actor.listener = this;
    this.#host?.engines.withdraw(this);
    this.#host?.roll.leave(this);
    this.#host = host;
    if (!host) {
      this.#wanted = false;
      return this.#clear();
    }
    this.#setStatus(this.status, this.#error);
    if (this.fetching) this.#start();
    else if (this.#lease) {
      host.engines.declare(this, this.#versions);
      this.#setStatus('loading');
      void this.#conclude();
    }
  }

  /** Loads anew if the element names another source. */
  update(): void {
    if (!this.#host) return;
    const key = this.#element.sourceKey;
    const { crossOrigin, resolveUrl } = this.#access();
    // A better way to reach the files is a reason to try again, but none to restart what plays.
    const retries = this.#accessKey && !this.#lease && !isSameKey(this.#accessKey, [crossOrigin, resolveUrl]);
    if (isSameKey(key, this.#key) && !retries) return this.#held ? this.#start() : this.#wake();
    if (!key) return this.#clear();
    this.#key = key;
    this.#start();
  }

  reload(): void {
    if (this.#key) this.#start(true);
  }

  /** Starts a load that is being held back. */
  hurry(): void {
    this.#wanted = true;
    if (this.#held) this.#start();
  }

  ready(): Promise<void> {
    this.hurry();
    return speculative(this.#settle());
  }

  built(): void {
    this.#failure = undefined;
    if (this.status !== 'ready' && this.#lease) this.#host?.stage.reframe();
    if (this.#lease && !this.fetching) void this.#conclude();
  }

  failed(error: unknown): void {
    if (this.fetching) return;
    this.#failure = this.#explain(error);
    void this.#conclude();
  }

  warning(problem: Problem): void {
    this.#element.warn(problem);
  }

  async #settle(): Promise<void> {
    const change = () => new Promise<void>((resolve) => (this.#waiters ??= []).push(resolve));
    if (!this.#host && this.#element.sourceKey) await change();
    while (this.status === 'loading' || this.#concluding || this.#host?.engines.busy) {
      await (this.status === 'loading' || this.#concluding ? change() : this.#host?.engines.idle());
      flushUpdates();
    }
    if (this.#error) throw this.#error;
  }

  #access(): Pick<LoadOptions, 'crossOrigin' | 'resolveUrl'> {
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
    const isLazy = (this.#element.given.loading ?? host.element.loading) === 'lazy';
    this.#held = isLazy && !this.#wanted && !host.isNear();
    this.#setStatus('loading');
    if (!this.#held) void this.#load(host, fresh);
  }

  async #load({ engines, roll }: StageHost, fresh: boolean): Promise<void> {
    const element = this.#element;
    const { signal } = (this.#fetch = new AbortController());
    const access = this.#access();
    const versions: ExportVersion[] = [];
    this.#accessKey = Object.values(access);
    if (element.loadsSpine) engines.expect(this);
    else engines.declare(this, versions);

    let lease: Lease<Loaded> | undefined;
    try {
      lease = await element.load?.({
        ...access,
        signal,
        fresh,
        onVersion: (version, binary) => {
          versions.push({ version, binary });
          if (!signal.aborted) engines.declare(this, versions);
        },
        onProgress: ({ loaded, total }) => {
          if (signal.aborted) return;
          roll.progress(this, { loaded, total });
          // A cached file reports at once, in the middle of an update.
          queueMicrotask(() => signal.aborted || element.emit('spine-progress', { loaded, total }));
        },
      });
      signal.throwIfAborted();
      if (!versions.length) engines.declare(this, versions);
      await engines.ensure();
      signal.throwIfAborted();
    } catch (error) {
      lease?.release();
      if (signal.aborted) return;
      engines.withdraw(this);
      this.#replace(undefined);
      return this.#fail(this.#explain(error));
    }
    this.#versions = versions;
    this.#replace(lease, fresh);
    await this.#conclude();
  }

  #replace(lease: Lease<Loaded> | undefined, isReload = false): void {
    const before = this.#lease;
    this.#fetch = this.#failure = undefined;
    this.#lease = lease;
    if (lease ?? before) this.#element.show?.(lease?.value, isReload && before !== undefined);
    before?.release();
  }

  /** Waits until the actor has had its last word on the stage's final engine, and then reports it. */
  async #conclude(): Promise<void> {
    const [host, element, turn] = [this.#host, this.#element, ++this.#turn];
    if (!host) return;
    this.#concluding = true;
    try {
      await host.engines.ensure();
      await element.actor.building;
      if (turn === this.#turn && !this.#failure) await host.present();
    } catch (error) {
      if (turn === this.#turn) this.#failure = this.#explain(error);
    }
    if (turn !== this.#turn) return;
    this.#concluding = false;
    if (this.#failure) return this.#fail(this.#failure);
    const isNews = this.status !== 'ready';
    this.#setStatus('ready');
    if (isNews) element.emit('spine-load', element.info);
  }

  #fail(error: SpineStageError): void {
    const isNews = error.message !== this.#error?.message;
    this.#setStatus('error', error);
    if (isNews) reportProblem(this.#element, error);
  }

  #explain(error: unknown): SpineStageError {
    if (isSpineStageError(error)) return error;
    const { localName, loadsSpine, sourceKey } = this.#element;
    const [src] = sourceKey ?? [];
    const url = typeof src === 'string' ? src : undefined;
    const message = `<${localName}> could not show ${url ?? 'its content'}: ${messageOf(error)}`;
    return new SpineStageError(loadsSpine ? 'bad-skeleton' : 'bad-image', message, { url, cause: error });
  }

  #cancel(): void {
    this.#fetch?.abort();
    this.#fetch = undefined;
    this.#held = this.#concluding = false;
    this.#turn++;
  }

  #clear(): void {
    this.#cancel();
    this.#host?.engines.withdraw(this);
    this.#key = this.#accessKey = undefined;
    this.#replace(undefined);
    this.#setStatus('empty');
  }

  #setStatus(status: Status, error?: SpineStageError): void {
    const hasChanged = status !== this.status;
    this.status = status;
    this.#error = error;
    this.#element.showStatus(status);
    this.#host?.roll.note(this, status, error);
    if (hasChanged || status !== 'empty') this.#wake();
  }

  #wake(): void {
    const waiters = this.#waiters;
    this.#waiters = undefined;
    waiters?.forEach((resolve) => resolve());
  }
}
