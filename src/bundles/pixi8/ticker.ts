type Listener = (ticker: Ticker) => void;

/** A longer frame, as after a hidden tab, counts as this long. */
const MAX_FRAME_MS = 100;

/** Stands in for Pixi's `Ticker`, as far as the stack uses it. The build points that import here. */
export class Ticker {
  static readonly shared = new Ticker();
  static readonly system = new Ticker();

  deltaMS = 0;
  #listeners: readonly (readonly [Listener, unknown])[] = [];
  #lastMs = 0;
  #frame = 0;

  add(listener: Listener, context?: unknown): void {
    if (this.#listeners.length === 0) this.#request(performance.now());
    this.#listeners = [...this.#listeners, [listener, context]];
  }

  remove(listener: Listener, context?: unknown): void {
    this.#listeners = this.#listeners.filter(([each, owner]) => each !== listener || owner !== context);
    if (this.#listeners.length === 0) cancelAnimationFrame(this.#frame);
  }

  #request(nowMs: number): void {
    this.#lastMs = nowMs;
    this.#frame = requestAnimationFrame(this.#tick);
  }

  readonly #tick = (nowMs: number): void => {
    this.deltaMS = Math.min(Math.max(nowMs - this.#lastMs, 0), MAX_FRAME_MS);
    this.#request(nowMs);
    for (const entry of this.#listeners) if (this.#listeners.includes(entry)) entry[0].call(entry[1], this);
  };
}
