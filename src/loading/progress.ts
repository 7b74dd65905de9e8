import type { Progress } from './options.js';

type Report = (progress: Progress) => void;

/** Adds up the progress of several loads. It is silent while one's size is unknown, so a bar does not jump back. */
export class ProgressSum {
  readonly #parts: (Progress | undefined)[] = [];
  readonly #report: Report | undefined;

  constructor(report: Report | undefined) {
    this.#report = report;
  }

  async track<T>(load: (onProgress: Report) => Promise<T>): Promise<T> {
    const index = this.#parts.push(undefined) - 1;
    try {
      return await load((progress) => this.#set(index, progress));
    } finally {
      const { loaded = 0, total } = this.#parts[index] ?? {};
      if (loaded !== total) this.#set(index, { loaded, total: loaded });
    }
  }

  #set(index: number, progress: Progress): void {
    this.#parts[index] = progress;
    const sum = { loaded: 0, total: 0 };
    for (const part of this.#parts) {
      if (!part) return;
      sum.loaded += part.loaded;
      sum.total += part.total;
    }
    this.#report?.(sum);
  }
}
