import { messageOf } from '../../src/shared/errors.js';
import type { Stage } from '../../src/stage/stage.js';
import type { Engine, EngineFeature, ExportToRead, RuntimePin } from '../../src/ports/index.js';
import type { StackName } from '../../src/bundles/stack.js';
import { createBundledEngine } from '../../src/bundles/engine.js';
import { skeletons } from '../../src/bundles/lazy-spine.js';
import { headless } from '../../src/loading/headless.js';
import { speculative } from '../../src/loading/lease.js';

/** What a stage's attributes ask for. */
export interface EngineRequest {
  pixi: StackName;
  pin?: RuntimePin;
  /** A game's own engine, which overrides the rest. */
  engine?: Engine;
}

interface ChoiceListener {
  warn(message: string): void;
  /** The stage has a new engine. */
  changed(): void;
  /** The stage is leaving the engine with no Pixi, which lacks a feature. */
  neededPixi(feature: EngineFeature): void;
}

/** Keeps a stage on the engine that its attributes call for. */
export class EngineChoice {
  readonly #stage: Stage;
  readonly #listener: ChoiceListener;
  #request: EngineRequest = { pixi: 8 };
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

  /** While a change of engine is under way, a promise for its end, however it goes. */
  get changing(): Promise<void> | undefined {
    return this.#settling?.catch(() => undefined);
  }

  /** Whether the stage has the right engine, with every feature that it needs. */
  get isReady(): boolean {
    return !this.#stale;
  }

  request(request: EngineRequest): void {
    this.#request = request;
    this.#stale = true;
  }

  /** Loads a feature with each engine of the stage from now on, so that no frame is drawn without it. */
  need(feature: EngineFeature): void {
    if (this.#features.has(feature)) return;
    this.#features.add(feature);
    this.#stale = true;
    if (feature !== 'masks' && feature !== 'isolation') this.#requirePixi(feature);
    if (this.#stage.engine) void speculative(this.ensure());
  }

  /** Starts to fetch the code that reads and paints an export, beside its files. A failure is reported when the export is read. */
  expect(exported: ExportToRead): void {
    const { engine, pin } = this.#request;
    if (!engine && !pin) void speculative(skeletons.load().then(({ preloadCore }) => preloadCore(exported)));
    // The painter comes from the engine, whose own code may still be on its way.
    void Promise.resolve(this.changing).then(() => this.#stage.engine?.spine.prepare([exported]));
  }

  /** Resolves once the stage has the right engine, with the code that reads and paints an export. */
  async prepare(exported: ExportToRead): Promise<void> {
    await this.ensure();
    await this.#stage.engine?.spine.prepare([exported]);
  }

  /** Resolves once the stage has the right engine. After a failure, the next call tries again. */
  async ensure(): Promise<void> {
    if (this.#stale) this.#settling ??= this.#settle();
    await this.#settling;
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
      // The other elements in this batch of updates may need features too.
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

  /** A stage continues without a feature that fails to load, and tries again when the feature is next needed. */
  #loadFeatures(engine: Engine | undefined): Promise<unknown> {
    const load = async (feature: EngineFeature) =>
      engine?.load?.(feature).catch((error: unknown) => {
        if (this.#features.delete(feature)) this.#listener.warn(messageOf(error));
      });
    return Promise.all(Array.from(this.#features, load));
  }

  #requirePixi(feature: EngineFeature): void {
    if (!this.#needsPixi) this.#listener.neededPixi(feature);
    this.#needsPixi = this.#stale = true;
  }

  #stack(): StackName {
    const { pixi } = this.#request;
    return pixi === 'none' && this.#needsPixi ? 8 : pixi;
  }

  #wanted(): Engine | string {
    return this.#request.engine ?? JSON.stringify([this.#stack(), this.#request.pin]);
  }

  async #create(): Promise<Engine> {
    const { pin, engine: given } = this.#request;
    const warn = (message: string) => this.#listener.warn(message);
    const needsPixi = async (feature: EngineFeature) => {
      this.#requirePixi(feature);
      // An engine that is still being prepared is dropped by `#settle`.
      if (engine === this.#stage.engine) await this.ensure();
    };
    const create = headless()?.createEngine ?? createBundledEngine;
    const engine: Engine = given ?? (await create(this.#stack(), { pin, warn, needsPixi }));
    // The old engine keeps drawing until the new one has the code for every actor.
    if (this.#stage.engine) await this.#stage.prepare(engine);
    return engine;
  }
}
