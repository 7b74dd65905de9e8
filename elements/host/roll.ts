import type { Problem } from '../../src/shared/errors.js';
import type { Progress } from '../../src/loading/options.js';
import type { Status } from '../base/events.js';

export interface Member {
  /** Looks again at whether its load should start. */
  update(): void;
  /** Shows what it has loaded on the stage's present renderer, and reports how that went. */
  redraw(): void;
  /** Starts a load that is being held back. */
  ready(): Promise<void>;
}

/** How the sources in one stage are doing. */
export class Roll {
  readonly loading = new Map<Member, Progress | undefined>();
  readonly shown = new Set<Member>();
  readonly failed = new Map<Member, Problem>();
  /** With the loads that have ended while others go on, so that the bar does not jump back. */
  readonly #bytes: Progress = { loaded: 0, total: 0 };
  /** The broken parts of sources that are shown without them, by element. */
  readonly flaws = new Map<Element, readonly Problem[]>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get members(): Member[] {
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

  note(member: Member, { status, error }: { status: Status; error?: Problem }): void {
    this.leave(member);
    if (status === 'loading') this.loading.set(member, undefined);
    else if (status === 'ready') this.shown.add(member);
    else if (error) this.failed.set(member, error);
  }

  noteFlaws(element: Element, problems: readonly Problem[]): void {
    if (problems.length) this.flaws.set(element, problems);
    else if (!this.flaws.delete(element)) return;
    this.#changed();
  }

  progress(member: Member, progress: Progress): void {
    if (!this.loading.has(member)) return;
    this.#recount(member, progress);
    this.loading.set(member, progress);
    this.#changed();
  }

  leave(member: Member): void {
    const total = this.loading.get(member)?.total ?? 0;
    this.#recount(member, { loaded: total, total });
    for (const group of [this.loading, this.shown, this.failed]) group.delete(member);
    if (!this.loading.size) this.#bytes.loaded = this.#bytes.total = 0;
    this.#changed();
  }

  #recount(member: Member, { loaded, total }: Progress): void {
    const before = this.loading.get(member);
    this.#bytes.loaded += loaded - (before?.loaded ?? 0);
    this.#bytes.total += total - (before?.total ?? 0);
  }
}
