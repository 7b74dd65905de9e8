import { flushUpdates } from './updates.js';

/** Counts the work that a `ready` waits for. Work counts for the parent too: an element's for its group and its stage. */
export class Pending {
  readonly #outsideWork: (() => Promise<unknown> | undefined) | undefined;
  #count = 0;
  #parent: Pending | undefined;
  #waiters: (() => void)[] | undefined;

  /** `outsideWork` gives any work under way that is counted elsewhere, and must be waited for too. */
  constructor(outsideWork?: () => Promise<unknown> | undefined) {
    this.#outsideWork = outsideWork;
  }

  get busy(): boolean {
    return this.#count > 0;
  }

  /** Whether anyone is waiting for this work, which is a reason to start a lazy load. */
  get isAwaited(): boolean {
    return this.#waiters !== undefined || (this.#parent?.isAwaited ?? false);
  }

  reportTo(parent: Pending | undefined): void {
    if (this.#count) {
      parent?.begin();
      this.#parent?.end();
    }
    this.#parent = parent;
  }

  begin(): void {
    if (!this.#count++) this.#parent?.begin();
  }

  end(): void {
    if (--this.#count) return;
    this.#parent?.end();
    if (this.#waiters) queueMicrotask(() => this.#resolveIfIdle());
  }

  /** Counts a task that never rejects. */
  add(task: Promise<unknown> | undefined): void {
    if (!task) return;
    this.begin();
    void task.finally(() => this.end());
  }

  /** Resolves when no work is left. */
  idle(): Promise<void> {
    queueMicrotask(() => this.#resolveIfIdle());
    return new Promise((resolve) => (this.#waiters ??= []).push(resolve));
  }

  #resolveIfIdle(): void {
    // A listener may have set a new `src`, whose load starts here.
    flushUpdates();
    if (!this.#count) this.add(this.#outsideWork?.());
    if (this.#count) return;
    this.#waiters?.forEach((resolve) => resolve());
    this.#waiters = undefined;
  }
}
