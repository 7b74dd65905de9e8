import { cached } from '../shared/memo.js';

/** Enough to fill a connection. Chromium fails requests outright when a page has some thousand. */
const MOST_IN_FLIGHT = 32;
/** Over HTTP/1.1 a browser sends this many at once, and holds the rest back. */
const CONNECTIONS = 6;

interface Waiter {
  start: () => void;
  isInView: (() => boolean) | undefined;
}

/** Limits the requests in flight to one origin. Requests for elements in view go first. */
export class RequestQueue {
  /** How many chunks of any response have arrived. */
  arrivals = 0;

  #inFlight = 0;
  readonly #waiting = new Set<Waiter>();

  /** Whether a request with no answer may only be waiting for its turn, here or in the browser. */
  get isCrowded(): boolean {
    return this.#inFlight > CONNECTIONS;
  }

  async run<T>(request: () => Promise<T>, signal: AbortSignal, isInView: Waiter['isInView']): Promise<T> {
    if (this.#inFlight < MOST_IN_FLIGHT) this.#inFlight++;
    else {
      await new Promise<void>((start, cancel) => {
        const waiter = { start, isInView };
        this.#waiting.add(waiter);
        signal.addEventListener(
          'abort',
          () => this.#waiting.delete(waiter) && cancel(signal.reason as Error),
        );
      });
    }
    try {
      return await request();
    } finally {
      this.#startNext();
    }
  }

  #startNext(): void {
    const waiting = [...this.#waiting];
    const next = waiting.find(({ isInView }) => isInView?.()) ?? waiting[0];
    if (next) this.#waiting.delete(next);
    else this.#inFlight--;
    next?.start();
  }
}

const queues = /* @__PURE__ */ new Map<string, RequestQueue>();

export const queueFor = (url: string) => cached(queues, new URL(url).origin, () => new RequestQueue());
