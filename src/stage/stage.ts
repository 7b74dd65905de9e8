import type { DisplayNode, Engine, Point } from '../ports/index.js';
import { messageOf, type Problem } from '../shared/errors.js';
import { Signal } from '../shared/signal.js';
import type { Actor } from './actor.js';
import { Framing } from './framing.js';
import { hitTest, type Hit } from './hit-test.js';

function* descendants(actor: Actor): Generator<Actor> {
  for (const child of actor.children) {
    yield child;
    yield* descendants(child);
  }
}

/** A scene of actors in layers, with its own time. A `Screen` puts it on a page and on the clock. */
export class Stage extends Framing {
  /** Errors that belong to no one actor. */
  readonly errors = new Signal<Problem>();
  /** Called with the elapsed seconds before each step of time. */
  readonly ticks = new Signal<number>((error) =>
    this.errors.emit({ code: 'callback', message: `A tick callback threw: ${messageOf(error)}` }),
  );
  /** After each step, with everything posed and the view aimed. */
  readonly stepped = new Signal();

  /** Runs between the tick callbacks and the actors: the moment to hand over changes that were batched. */
  beforeStep: (() => void) | undefined;
  /** Hears every `invalidate`. */
  onInvalidate: (() => void) | undefined;
  /** Whether the picture differs from the one last drawn. */
  dirty = true;

  #engine: Engine | undefined;
  #timeScale = 1;
  #reducedMotion = false;
  #moving = false;
  #stepping = false;
  #posing = false;
  #owedSeconds = 0;

  constructor(engine?: Engine) {
    super();
    this.engine = engine;
  }

  /** Changing it rebuilds every actor in the state it was in. `undefined` frees their nodes. */
  get engine(): Engine | undefined {
    return this.#engine;
  }
  set engine(engine: Engine | undefined) {
    this.#engine = engine;
    this.layers.scene.mount(this, engine);
    this.invalidate();
  }

  /** Everything that is drawn, in CSS pixels from the top left. */
  get node(): DisplayNode | undefined {
    return this.layers.scene.node;
  }

  /** Stage seconds for each real one: 0 is paused. `advance` ignores it. */
  get timeScale(): number {
    return this.#timeScale;
  }
  set timeScale(value: number) {
    this.#timeScale = value;
    this.invalidate();
  }

  /** Asks actors to hold their loops still, and to take one-shots straight to their end. */
  get reducedMotion(): boolean {
    return this.#reducedMotion;
  }
  set reducedMotion(value: boolean) {
    this.#reducedMotion = value;
    for (const actor of this.actors()) actor.repose();
  }

  /** Whether anything would come of another step. */
  get moving(): boolean {
    return this.#timeScale !== 0 && (this.#moving || this.ticks.size > 0);
  }

  get stepping(): boolean {
    return this.#stepping;
  }

  /** Whether the step under way is among the actors, and not yet or no longer at its callbacks. */
  get posing(): boolean {
    return this.#posing;
  }

  /** Puts an actor in its layer. `actor.remove()` takes it out. */
  add(actor: Actor): void {
    this.layers.add(actor);
  }

  /** Every actor, nested ones too. */
  *actors(): Generator<Actor> {
    for (const layer of this.layers.scene.children) yield* descendants(layer);
  }

  /** Fetches what the actors need of an engine, so that changing to it leaves no blank frame. */
  async prepare(engine: Engine): Promise<void> {
    await Promise.allSettled([...this.actors()].map(async (actor) => actor.prepare?.(engine)));
  }

  /** Returns the callback's remover. */
  addTickCallback(callback: (seconds: number) => void): () => void {
    this.invalidate();
    return this.ticks.add(callback);
  }

  invalidate(): void {
    this.dirty = true;
    this.onInvalidate?.();
  }

  /** Steps time exactly that far. An unseen step fires the same events, but may leave posing for later. */
  advance(seconds: number, seen = true): void {
    this.#owedSeconds += seconds;
    // Called from a listener, it waits for the step under way.
    if (this.#stepping) return;
    this.#stepping = true;
    try {
      do this.#step(seen);
      while (this.#owedSeconds > 0);
    } finally {
      this.#stepping = this.#posing = false;
    }
  }

  /** The topmost actor drawn at a point on screen. */
  hitTest(point: Point): Hit | undefined {
    return hitTest(this.layers.scene, point);
  }

  #step(seen: boolean): void {
    const seconds = this.#owedSeconds;
    this.#owedSeconds = 0;
    if (seconds > 0) this.ticks.emit(seconds);
    this.beforeStep?.();
    // Before, so that actors know whether they are in view; after, in case the camera follows a bone.
    this.aim();
    this.#posing = true;
    this.#moving = this.layers.scene.update(seconds, seen);
    this.#posing = false;
    this.aim();
    this.stepped.emit();
  }
}
