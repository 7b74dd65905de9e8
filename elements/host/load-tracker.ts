import type { Problem } from '../../src/shared/errors.js';
import type { Progress } from '../../src/loading/options.js';
import type { Status } from '../base/events.js';

export interface TrackedLoad {
  /** Whether the files are there already, so that the load starts no progress bar. */
  readonly isInstant: boolean;
  /** Checks again whether the load should start. */
  update(): void;
  /** Shows the loaded source on the stage's present renderer, and reports the outcome. */
  redraw(): void;
}

/** An allowance for the bytes that a load does not know of yet: the files that its first file names, and its code. */
const UNKNOWN_BYTES = 30_000;

const bytesLeft = (progress: Progress | undefined) => (progress ? progress.total - progress.loaded : 0);

/** How the sources in one stage are doing. */
export class LoadTracker {
  readonly loading = new Map<TrackedLoad, Progress | undefined>();
  readonly shown = new Set<TrackedLoad>();
  readonly failed = new Map<TrackedLoad, Problem>();
  /** The broken parts of sources that are shown without them, by element. */
  readonly flaws = new Map<Element, readonly Problem[]>();
  readonly #onScreen = new Set<TrackedLoad>();
  readonly #changed: () => void;
  #bytesLeft = 0;
  #progress = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Whether any source is on screen, if only until its replacement has loaded. */
  get hasPicture(): boolean {
    return this.#onScreen.size > 0;
  }

  get status(): Status {
    if (this.loading.size) return 'loading';
    if (this.shown.size) return 'ready';
    return this.failed.size ? 'error' : 'empty';
  }

  /** From 0 to 1 for each batch of loads. More to load during a batch slows it down, and never sets it back. */
  get progress(): number {
    return this.#progress;
  }

  note(load: TrackedLoad, { status, error }: { status?: Status; error?: Problem }): void {
    if (status === 'loading' && this.loading.has(load)) return;
    if (status === 'loading' && !load.isInstant && (!this.loading.size || this.#progress === 1))
      this.#progress = 0;
    const left = bytesLeft(this.loading.get(load));
    if (this.loading.delete(load)) this.#advance(left + UNKNOWN_BYTES, -left);
    this.shown.delete(load);
    this.failed.delete(load);
    if (status !== 'loading') this.#onScreen[status === 'ready' ? 'add' : 'delete'](load);
    if (status === 'loading') this.loading.set(load, undefined);
    else if (status === 'ready') this.shown.add(load);
    else if (error) this.failed.set(load, error);
    if (!this.loading.size && this.status !== 'empty') this.#progress = 1;
    // An instant load is over before the box could show it.
    if (status !== 'loading' || !load.isInstant) this.#changed();
  }

  noteFlaws(element: Element, problems: readonly Problem[]): void {
    if (problems.length) this.flaws.set(element, problems);
    else if (!this.flaws.delete(element)) return;
    this.#changed();
  }

  noteBytes(load: TrackedLoad, progress: Progress): void {
    if (!this.loading.has(load)) return;
    const before = this.loading.get(load);
    this.loading.set(load, progress);
    this.#advance(
      Math.max(progress.loaded - (before?.loaded ?? 0), 0),
      bytesLeft(progress) - bytesLeft(before),
    );
    this.#changed();
  }

  leave(load: TrackedLoad): void {
    this.note(load, {});
  }

  /** Moves `progress` by the finished bytes' share of what was left, so that it never goes back. */
  #advance(done: number, changeInLeft: number): void {
    const { size } = this.loading;
    const left = (this.#bytesLeft += changeInLeft) + size * UNKNOWN_BYTES;
    if (size) this.#progress += ((1 - this.#progress) * done) / (done + left);
  }
}
