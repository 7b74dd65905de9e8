import type { LayoutContext, LayoutSpine } from '../context.js';
import type { LayoutHost } from '../host.js';
import { perform, soundEventOf, type SoundAdapter, type SoundEvent } from './sound-adapter.js';
import { Sounds } from './sounds.js';

/** An FX, and the animation that fired it. */
interface FiredEffect {
  spine: LayoutSpine;
  event: SoundEvent;
}

/** How many layouts play through each player. Only the last of them may dispose it. */
const users = /* @__PURE__ */ new WeakMap<SoundAdapter, number>();

/** Turns skeleton events into sound requests and vibration, and ends an FX with the animations that fired it. */
export class SoundsController {
  readonly #context: LayoutContext;
  readonly #listeners = new Set<(event: SoundEvent) => void>();
  #effects: FiredEffect[] = [];
  #disposes: boolean;
  readonly #host: LayoutHost | undefined;

  /** The default player is disposed with the layout. A game's, only if this layout initialised it. */
  constructor(
    context: LayoutContext,
    readonly player: SoundAdapter | false | undefined,
    { owned = false, host }: { owned?: boolean; host?: LayoutHost } = {},
  ) {
    this.#context = context;
    this.#disposes = owned;
    this.#host = host;
    const count = (change: number) =>
      player && users.set(player, (users.get(player) ?? 0) + change).get(player);
    count(1);
    if (player instanceof Sounds && typeof window === 'object') player.listen();
    context.use({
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
        if (count(-1) === 0 && player && this.#disposes) context.guard(() => player.dispose?.());
      },
    });
  }

  /** Reports every request, with or without a player, until the returned function is called. */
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
      const spine = this.#context.spines.get(event.spineID);
      if (spine) this.#request(spine, event);
    }
  }

  #init(manifest: object | undefined): void {
    const { player } = this;
    if (!player || !manifest) return;
    this.#disposes = true;
    this.#context.guard(() => player.init?.(manifest));
  }

  #request(spine: LayoutSpine, event: SoundEvent): void {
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
          this.#context.isRunning(effect.spine, effect.event.animation),
      );
      this.#effects = [...others, ...holders];
      if (!holders.length) this.#send({ ...event, action: 'stop' });
    }
  }

  #send(event: SoundEvent): void {
    const { player } = this;
    for (const listener of [...this.#listeners]) this.#context.guard(() => listener(event));
    this.#context.guard(() => {
      const isWanted = this.#host?.sound?.(event) ?? true;
      if (player && (isWanted || event.action === 'stop')) perform(player, event);
    });
  }
}

/** Obeys an event named `vibration_<ms>`. A browser refuses, and complains, before the first gesture. */
function vibrate(event: string): void {
  const ms = Number(/^vibration_(\d+)$/.exec(event)?.[1]);
  const device = globalThis.navigator as Partial<Navigator> | undefined;
  if (ms > 0 && device?.userActivation?.hasBeenActive !== false) device?.vibrate?.(ms);
}
