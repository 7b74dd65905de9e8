import { isSpineStageError, clauseOf, SpineStageError } from '../../src/shared/errors.js';
import type { SourceOwner } from './source-owner.js';
import { reportProblem } from './report.js';
import type { Status } from './events.js';

/** How an element's source is doing, as the page learns of it: by `status` and by events. */
export class LoadStatus {
  status: Status = 'empty';
  error: SpineStageError | undefined;
  /** Why the latest reload failed, and left the picture before it playing. */
  reloadError: SpineStageError | undefined;

  readonly #element: SourceOwner;
  readonly #changed: () => void;
  /** The `info` of the last `spine-load`. */
  #announced: string | undefined;
  /** The picture from before a failed reload is being shown again, which fires no `spine-load`. */
  #isRestoring = false;

  constructor(element: SourceOwner, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
  }

  set(status: Status, error?: SpineStageError): void {
    this.status = status;
    this.error = error;
    this.#element.showStatus(status);
    this.#changed();
  }

  /** Fires `spine-load` for a new source, and again when another Pixi, runtime or renderer draws the same one. */
  succeed(): void {
    const wasReady = this.status === 'ready' || (this.#isRestoring && this.reloadError);
    this.#isRestoring = false;
    this.set('ready');
    const { info } = this.#element;
    const text = JSON.stringify(info);
    if (wasReady && text === this.#announced) return;
    this.#announced = text;
    this.#element.emit('spine-load', info);
  }

  fail(cause: unknown): void {
    const error = this.#explain(cause);
    const isNew = error.message !== this.error?.message;
    this.set('error', error);
    if (isNew) this.#report(error);
  }

  failReload(cause: unknown): void {
    this.#isRestoring = true;
    this.#report((this.reloadError = this.#explain(cause)));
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

  #report(error: SpineStageError): void {
    // An engine refuses a version without knowing where the file came from.
    const url = error.url ?? (error.code === 'unsupported-version' ? this.#url : undefined);
    reportProblem(this.#element, error, url);
  }

  #explain(cause: unknown): SpineStageError {
    if (isSpineStageError(cause)) return cause;
    const [{ localName, loadsSpine }, url] = [this.#element, this.#url];
    const message = `<${localName}> could not show ${url ?? 'its content'}: ${clauseOf(cause)}.`;
    return new SpineStageError(loadsSpine ? 'bad-skeleton' : 'bad-image', message, { url, cause });
  }
}
