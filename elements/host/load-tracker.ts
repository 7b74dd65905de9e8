import type { Problem } from '../../src/shared/errors.js';
import type { Progress } from '../../src/loading/options.js';
import type { Status } from '../base/events.js';

export interface TrackedLoad {
  /** Looks again at whether its load should start. */
  update(): void;
  /** Shows what it has loaded on the stage's present renderer, and reports how that went. */
  redraw(): void;
  /** Starts a load that is being held back. */
  ready(): Promise<void>;
}

/** How the sources in one stage are doing. */
export class LoadTracker {
  readonly loading = new Map<TrackedLoad, Progress | undefined>();
  readonly shown = new Set<TrackedLoad>();
  readonly failed = new Map<TrackedLoad, Problem>();
  /** With the loads that have ended while others go on, so that the bar does not jump back. */
  readonly #bytes: Progress = { loaded: 0, total: 0 };
  /** The broken parts of sources that are shown without them, by element. */
  readonly flaws = new Map<Element, readonly Problem[]>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get all(): TrackedLoad[] {
    return [...this.loading.keys(), ...this.shown, ...this.failed.keys()];
  }

  get status(): Status {
    if (this.loading.size) return 'loading';
    if (this.shown.size) return 'ready';
    return this.failed.size ? 'error' : 'empty';
  }

  /** From 0 to 1, or nothing before the first byte. */
  get fraction(): number | undefined {
    const { loaded, total } = this.#bytes;
    return total ? loaded / total : undefined;
  }

  note(load: TrackedLoad, { status, error }: { status: Status; error?: Problem }): void {
    this.leave(load);
    if (status === 'loading') this.loading.set(load, undefined);
    else if (status === 'ready') this.shown.add(load);
    else if (error) this.failed.set(load, error);
  }

  noteFlaws(element: Element, problems: readonly Problem[]): void {
    if (problems.length) this.flaws.set(element, problems);
    else if (!this.flaws.delete(element)) return;
    this.#changed();
  }

  progress(load: TrackedLoad, progress: Progress): void {
    if (!this.loading.has(load)) return;
    this.#recount(load, progress);
    this.loading.set(load, progress);
    this.#changed();
  }

  leave(load: TrackedLoad): void {
    const total = this.loading.get(load)?.total ?? 0;
    this.#recount(load, { loaded: total, total });
    for (const group of [this.loading, this.shown, this.failed]) group.delete(load);
    if (!this.loading.size) this.#bytes.loaded = this.#bytes.total = 0;
    this.#changed();
  }

  #recount(load: TrackedLoad, { loaded, total }: Progress): void {
    const before = this.loading.get(load);
    this.#bytes.loaded += loaded - (before?.loaded ?? 0);
    this.#bytes.total += total - (before?.total ?? 0);
  }
}
