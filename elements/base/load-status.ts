import { isSpineStageError, messageOf, SpineStageError } from '../../src/shared/errors.js';
import type { SourceOwner } from './source-owner.js';
import { reportProblem } from './report.js';
import type { Status } from './events.js';

/** How an element's source is doing, as the page learns of it: by `status`, by events and by waiting. */
export class LoadStatus {
  status: Status = 'empty';
  error: SpineStageError | undefined;

  readonly #element: SourceOwner;
  readonly #changed: () => void;
  /** The `info` of the last `spine-load`. */
  #announced: string | undefined;
  #waiters: (() => void)[] | undefined;

  constructor(element: SourceOwner, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
  }

  set(status: Status, error?: SpineStageError): void {
    const staysEmpty = status === 'empty' && this.status === 'empty';
    this.status = status;
    this.error = error;
    this.#element.showStatus(status);
    this.#changed();
    if (!staysEmpty) this.wake();
  }

  /** Fires `spine-load` for a new source, and again when something else has come to draw the same one. */
  succeed(): void {
    const wasReady = this.status === 'ready';
    this.set('ready');
    const { info } = this.#element;
    const text = JSON.stringify(info);
    if (wasReady && text === this.#announced) return;
    this.#announced = text;
    this.#element.emit('spine-load', info);
  }

  fail(cause: unknown): void {
    const error = isSpineStageError(cause) ? cause : this.#explain(cause);
    const isNews = error.message !== this.error?.message;
    this.set('error', error);
    // An engine refuses a version without knowing where the file came from.
    const url = error.url ?? (error.code === 'unsupported-version' ? this.#url : undefined);
    if (isNews) reportProblem(this.#element, error, url);
  }

  /** Resolves at the next `wake`. */
  change(): Promise<void> {
    return new Promise((resolve) => (this.#waiters ??= []).push(resolve));
  }

  wake(): void {
    const waiters = this.#waiters;
    this.#waiters = undefined;
    waiters?.forEach((resolve) => resolve());
  }

  get #url(): string | undefined {
    const { sourceKey, baseURI } = this.#element;
    const src = sourceKey?.[0];
    if (typeof src !== 'string') return undefined;
    try {
      return new URL(src, baseURI).href;
    } catch {
      return src;
    }
  }

  #explain(cause: unknown): SpineStageError {
    const [{ localName, loadsSpine }, url] = [this.#element, this.#url];
    const message = `<${localName}> could not show ${url ?? 'its content'}: ${messageOf(cause)}`;
    return new SpineStageError(loadsSpine ? 'bad-skeleton' : 'bad-image', message, { url, cause });
  }
}
