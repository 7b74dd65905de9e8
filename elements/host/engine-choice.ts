import { messageOf } from '../../src/shared/errors.js';
import type { Stage } from '../../src/stage/stage.js';
import { minorOf, type ExportVersion } from '../../src/versions/skeleton-version.js';
import type { Engine, EngineFeature, RuntimePin } from '../../src/ports/index.js';
import type { StackName } from '../../src/bundles/stack.js';
import { createBundledEngine } from '../../src/bundles/engine.js';
import { loadSkeletons } from '../../src/bundles/lazy-spine.js';
import { speculative } from '../../src/loading/lease.js';

export interface EngineWishes {
  pixi: StackName;
  pin?: RuntimePin;
  /** A game's own, which leaves nothing to choose. */
  engine?: Engine;
}

interface ChoiceListener {
  warn(message: string): void;
  /** The stage has a new engine. */
  changed(): void;
  /** The stage is leaving the engine with no Pixi, which lacks a feature. */
  outgrown(feature: EngineFeature): void;
}

/** Keeps a stage on the engine that its attributes call for. */
export class EngineChoice {
  readonly #stage: Stage;
  readonly #listener: ChoiceListener;
  #wishes: EngineWishes = { pixi: 8 };
  /** What the stage's present engine was made for. */
  #made: Engine | string | undefined;
  #stale = true;
  /** Once something on the stage has needed a Pixi, `none` means 8. */
  #needsPixi = false;
  #settling: Promise<void> | undefined;
  #releases = 0;
  readonly #features = new Set<EngineFeature>();

  constructor(stage: Stage, listener: ChoiceListener) {
    this.#stage = stage;
    this.#listener = listener;
  }

  get busy(): boolean {
    return this.#settling !== undefined;
  }

  wish(wishes: EngineWishes): void {
    this.#wishes = wishes;
    this.#stale = true;
  }

  /** Has the stage's engines come with a feature, so that whatever waits for the engine is drawn with it at once. */
  need(feature: EngineFeature): void {
    if (this.#features.has(feature)) return;
    this.#features.add(feature);
    this.#stale = true;
    if (feature !== 'masks') this.#outgrow(feature);
    if (this.#stage.engine) void this.idle(true);
  }

  /** Starts to fetch the code that reads and paints an export, beside its files. A failure is met again on reading. */
  expect({ version, binary }: ExportVersion): void {
    const exported = { minor: minorOf(version), binary };
    const { engine, pin } = this.#wishes;
    if (!engine && !pin) void speculative(loadSkeletons().then(({ preloadCore }) => preloadCore(exported)));
    // The painter comes from the engine, whose own code may still be on its way.
    void this.idle().then(() => this.#stage.engine?.spine.prepare([exported]));
  }

  /** Resolves once the stage has the right engine. After a failure, the next call tries again. */
  async ensure(): Promise<void> {
    if (this.#stale) this.#settling ??= this.#settle();
    await this.#settling;
  }

  /** Resolves when no change of engine is under way, however that went. */
  async idle(start = false): Promise<void> {
    await (start ? this.ensure() : this.#settling)?.catch(() => undefined);
  }

  /** Takes the stage off its engine. */
  release(): void {
    this.#releases++;
    this.#stage.engine = this.#made = this.#settling = undefined;
    this.#stale = true;
  }

  async #settle(): Promise<void> {
    const releases = this.#releases;
    const isLive = () => releases === this.#releases;
    try {
      // The rest of the batch of elements gets its turn first.
      await Promise.resolve();
      while (isLive() && this.#stale) {
        const wanted = this.#wanted();
        const engine = wanted === this.#made ? this.#stage.engine : await this.#create();
        const { size } = this.#features;
        if (size) await this.#loadFeatures(engine);
        if (!isLive() || wanted !== this.#wanted() || size !== this.#features.size) continue;
        this.#stale = false;
        this.#made = wanted;
        if (engine === this.#stage.engine) {
          if (size) for (const actor of this.#stage.actors()) actor.restyle();
          continue;
        }
        this.#stage.engine = engine;
        this.#listener.changed();
      }
    } finally {
      if (isLive()) this.#settling = undefined;
    }
  }

  /** A stage goes on without one that fails, and tries again when it is next needed. */
  #loadFeatures(engine: Engine | undefined): Promise<unknown> {
    const load = async (feature: EngineFeature) =>
      engine?.load?.(feature).catch((error: unknown) => {
        if (this.#features.delete(feature)) this.#listener.warn(messageOf(error));
      });
    return Promise.all(Array.from(this.#features, load));
  }

  #outgrow(feature: EngineFeature): void {
    if (!this.#needsPixi) this.#listener.outgrown(feature);
    this.#needsPixi = this.#stale = true;
  }

  #stack(): StackName {
    const { pixi } = this.#wishes;
    return pixi === 'none' && this.#needsPixi ? 8 : pixi;
  }

  #wanted(): Engine | string {
    return this.#wishes.engine ?? JSON.stringify([this.#stack(), this.#wishes.pin]);
  }

  async #create(): Promise<Engine> {
    const { pin, engine: given } = this.#wishes;
    const warn = (message: string) => this.#listener.warn(message);
    const needsPixi = async (feature: EngineFeature) => {
      this.#outgrow(feature);
      // One that is still being prepared is dropped by the loop that waits for it.
      if (engine === this.#stage.engine) await this.ensure();
    };
    const engine: Engine = given ?? (await createBundledEngine(this.#stack(), { pin, warn, needsPixi }));
    // What is on show stays until the new engine can draw it all.
    if (this.#stage.engine) await this.#stage.prepare(engine);
    return engine;
  }
}
