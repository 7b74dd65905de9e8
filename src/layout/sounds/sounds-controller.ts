import type { Instance } from '../instance.js';
import type { SpineRegistry } from '../spine-registry.js';
import { perform, soundEventOf, type SoundAdapter, type SoundEvent } from './sound-adapter.js';
import { requesters, Sounds } from './sounds.js';

/** An FX, and the animation that fired it. */
interface FiredEffect {
  spine: Instance;
  event: SoundEvent;
}

/** How many layouts play through each adapter. Only the last of them may dispose it. */
const users = /* @__PURE__ */ new WeakMap<SoundAdapter, number>();

/** Turns skeleton events into sound requests and vibration, and ends an FX with the animations that fired it. */
export class SoundsController {
  readonly #registry: SpineRegistry;
  readonly #listeners = new Set<(event: SoundEvent) => void>();
  #effects: FiredEffect[] = [];
  #disposes: boolean;

  /** The default adapter is disposed with the layout. A game's, only if this layout initialised it. */
  constructor(
    registry: SpineRegistry,
    readonly adapter: SoundAdapter | false | undefined,
    owned: boolean,
  ) {
    this.#registry = registry;
    this.#disposes = owned;
    const count = (change: number) =>
      adapter && users.set(adapter, (users.get(adapter) ?? 0) + change).get(adapter);
    count(1);
    if (adapter instanceof Sounds && typeof window === 'object') adapter.listen();
    registry.use({
      built: (manifest) => this.#init(manifest),
      timelineEvent: (spine, animation, event) => {
        vibrate(event.name);
        this.#request(spine, soundEventOf(spine.id, animation, event));
        return false;
      },
      // An FX outlives an animation that only gave way to another: a click is not cut off by the release.
      animationStopped: (spine, animation, displaced) => {
        if (!displaced) this.#end((effect) => effect.spine === spine && effect.event.animation === animation);
      },
      removed: (spine) => this.#end((effect) => effect.spine === spine),
      reset: (keepListeners) => {
        this.#end(() => true);
        if (!keepListeners) this.#listeners.clear();
      },
      destroy: () => {
        const mayDispose = count(-1) === 0 && this.#disposes;
        // An element's music goes on while a change of engine replaces its layout.
        if (registry.delegate && !owned && !mayDispose) return;
        if (adapter instanceof Sounds) adapter.release(this, mayDispose);
        else if (adapter && mayDispose) registry.guard(() => adapter.dispose?.());
      },
    });
  }

  /** Reports every request, with or without an adapter, until the returned function is called. */
  onSound(listener: (event: SoundEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @internal The looping FX that are playing, for `resumeLoops` to start in another build. */
  loops(): SoundEvent[] {
    return this.#effects.flatMap(({ event }) => (event.loop ? event : []));
  }

  /** @internal */
  resumeLoops(events: readonly SoundEvent[]): void {
    for (const event of events) {
      const spine = this.#registry.spines.get(event.spineID);
      if (spine) this.#request(spine, event);
    }
  }

  #init(manifest: object | undefined): void {
    const { adapter } = this;
    if (!adapter || !manifest) return;
    this.#disposes = true;
    if (adapter instanceof Sounds) adapter.addManifest(manifest);
    else this.#registry.guard(() => adapter.init?.(manifest));
  }

  #request(spine: Instance, event: SoundEvent): void {
    const { kind, name, loop, animation } = event;
    if (kind === 'fx') {
      const alike = this.#effects.filter(
        (effect) => effect.event.name === name && effect.event.loop === loop,
      );
      const known = alike.some((effect) => effect.spine === spine && effect.event.animation === animation);
      if (!known) this.#effects.push({ spine, event });
      if (loop && alike.length) return;
    }
    this.#send(event);
  }

  #end(ended: (effect: FiredEffect) => boolean): void {
    for (const { event } of new Map(this.#effects.filter(ended).map((f) => [f.event.name, f])).values()) {
      const others = this.#effects.filter((effect) => effect.event.name !== event.name);
      const holders = this.#effects.filter(
        (effect) =>
          effect.event.name === event.name &&
          !ended(effect) &&
          effect.spine.tracks.find(effect.event.animation)?.finished === false,
      );
      this.#effects = [...others, ...holders];
      if (!holders.length) this.#send({ ...event, action: 'stop' });
    }
  }

  #send(event: SoundEvent): void {
    const { adapter } = this;
    requesters.set(event, this);
    for (const listener of [...this.#listeners]) this.#registry.guard(() => listener(event));
    this.#registry.guard(() => {
      const isWanted = this.#registry.delegate?.sound?.(event) ?? true;
      if (adapter && (isWanted || event.action === 'stop')) perform(adapter, event);
    });
  }
}

/** Obeys an event named `vibration_<ms>`. A browser refuses, and complains, before the first gesture. */
function vibrate(event: string): void {
  const ms = Number(/^vibration_(\d+)$/.exec(event)?.[1]);
  const device = globalThis.navigator as Partial<Navigator> | undefined;
  if (ms > 0 && device?.userActivation?.hasBeenActive !== false) device?.vibrate?.(ms);
}
