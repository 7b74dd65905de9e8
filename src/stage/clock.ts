import { cached } from '../shared/memo.js';

/** A longer gap between frames is a stall, and catching up on it would be a jump. */
const MAX_STEP_SECONDS = 0.1;
const HIDDEN_TAB_INTERVAL_MS = 250;
const UNZONED_FRAME = '__zone_symbol__requestAnimationFrame';

export interface ClockClient {
  /** Steps by real seconds, and says whether the client wants another frame. */
  tick(seconds: number): boolean;
  /** Runs once all clients have ticked, so that stages which share a renderer are drawn together. */
  paint(): void;
}

const clocks = new WeakMap<Window, Clock>();

/** The one frame loop of a window. A Picture-in-Picture window keeps its frames while its opener is hidden. */
export class Clock {
  readonly #window: Window & { [UNZONED_FRAME]?: typeof requestAnimationFrame };
  readonly #awake = new Set<ClockClient>();
  #frame: number | undefined;
  #timer: number | undefined;
  #lastMs: number | undefined;
  #running = false;

  static of(view: Window): Clock {
    return cached(clocks, view, () => new Clock(view));
  }

  private constructor(view: Window) {
    this.#window = view;
  }

  /** Puts a client on the loop, which stops when the last client has nothing left to do. */
  wake(client: ClockClient): void {
    this.#awake.add(client);
    if (!this.#running && this.#frame === undefined && this.#timer === undefined) this.#schedule();
  }

  sleep(client: ClockClient): void {
    this.#awake.delete(client);
    if (!this.#awake.size && !this.#running) this.#stop();
  }

  #schedule(): void {
    const view = this.#window;
    if (this.#lastMs === undefined) view.document.addEventListener('visibilitychange', this.#restart, true);
    // A hidden tab gets no animation frames, and only stages that run off screen are still awake in one.
    if (view.document.hidden) {
      this.#lastMs ??= view.performance.now();
      this.#timer = view.setTimeout(this.#runHidden, HIDDEN_TAB_INTERVAL_MS);
    } else {
      // Under zone.js, a loop that an Angular listener began would run change detection in every frame.
      this.#frame = view[UNZONED_FRAME]?.(this.#runFrame) ?? view.requestAnimationFrame(this.#runFrame);
    }
  }

  #stop(): void {
    const view = this.#window;
    if (this.#frame !== undefined) view.cancelAnimationFrame(this.#frame);
    view.clearTimeout(this.#timer);
    this.#frame = this.#timer = this.#lastMs = undefined;
    view.document.removeEventListener('visibilitychange', this.#restart, true);
  }

  /** Listens in the capture phase, so that it runs before the sleeping stages wake. */
  readonly #restart = (): void => {
    // A hidden tab's timer may be a minute late, and that time must still be stepped.
    if (this.#timer !== undefined) {
      this.#window.clearTimeout(this.#timer);
      this.#runHidden();
    }
    this.#stop();
    if (this.#awake.size) this.#schedule();
  };

  readonly #runHidden = (): void => this.#run(this.#window.performance.now(), Infinity);

  readonly #runFrame = (nowMs: number): void => this.#run(nowMs, MAX_STEP_SECONDS);

  #run(nowMs: number, maxSeconds: number): void {
    const awake = this.#awake;
    const seconds = Math.max(0, Math.min((nowMs - (this.#lastMs ?? nowMs)) / 1000, maxSeconds));
    this.#lastMs = nowMs;
    this.#frame = this.#timer = undefined;
    this.#running = true;
    try {
      const ticked = [...awake];
      for (const client of ticked) if (!client.tick(seconds)) awake.delete(client);
      for (const client of ticked) client.paint();
    } finally {
      this.#running = false;
      if (awake.size) this.#schedule();
      else this.#stop();
    }
  }
}
