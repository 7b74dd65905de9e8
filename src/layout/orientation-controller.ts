import type { Size } from '../ports/index.js';
import type { AnimationDispatcher } from './animations/dispatcher.js';
import type { Instance } from './instance.js';
import type { SpineRegistry } from './spine-registry.js';

export type Orientation = 'landscape' | 'portrait';

/** Plays the state `landscape` or `portrait`, whichever fits. */
export class OrientationController {
  readonly #registry: SpineRegistry;
  readonly #dispatcher: AnimationDispatcher;
  #size: Size | undefined;
  #enabled = true;
  #current: Orientation | undefined;
  #listening: AbortController | undefined;
  /** New spines. Their orientation plays again in the next frame, in case the game displaced it. */
  #toReplay: Instance[] = [];

  constructor(registry: SpineRegistry, dispatcher: AnimationDispatcher) {
    this.#registry = registry;
    this.#dispatcher = dispatcher;
    registry.use({
      started: (spines) => this.#start(spines),
      advance: () => {
        if (this.#toReplay.length) this.#play(this.#toReplay.splice(0));
      },
      isMoving: () => this.#toReplay.length > 0,
      reset: () => {
        this.#listening?.abort();
        this.#listening = this.#current = undefined;
        this.#toReplay = [];
      },
    });
  }

  /** Enabling checks the orientation at once. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    this.update();
  }

  /** The orientation last applied. `undefined` before the first build. */
  get current(): Orientation | undefined {
    return this.#current;
  }

  /** Uses this size from now on, in place of the window's. */
  setSize(width: number, height: number): void {
    this.#size = { width, height };
    this.update();
  }

  /** Measures again, and plays the other state if the orientation has flipped. */
  update(): void {
    if (!this.#enabled || !this.#registry.spines.size) return;
    const { width, height } = this.#size ?? { width: globalThis.innerWidth, height: globalThis.innerHeight };
    const orientation = height > width ? 'portrait' : 'landscape';
    if (orientation === this.#current) return;
    this.#current = orientation;
    this.#play();
  }

  /** @internal Skips the replay in the next frame, for spines that were restored in their orientation. */
  cancelReplay(): void {
    this.#toReplay = [];
  }

  #start(spines: readonly Instance[]): void {
    const before = this.#current;
    this.update();
    if (this.#current === before) this.#play(spines);
    if (!['landscape', 'portrait'].some((state) => this.#dispatcher.members('state', state, spines).length))
      return;
    this.#toReplay.push(...spines);
    this.#listen();
  }

  #play(spines?: readonly Instance[]): void {
    if (this.#enabled && this.#current)
      void this.#dispatcher.playState(this.#current, { restart: true }, spines);
  }

  #listen(): void {
    if (this.#listening || this.#registry.delegate || typeof addEventListener === 'undefined') return;
    const { signal } = (this.#listening = new AbortController());
    for (const type of ['resize', 'orientationchange'])
      addEventListener(type, () => this.update(), { signal });
  }
}
