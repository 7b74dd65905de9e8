import type { Stage } from '../../src/stage/stage.js';
import { autoPixi } from '../../src/versions/auto-pixi.js';
import { minorOf, type ExportVersion } from '../../src/versions/skeleton-version.js';
import type { Engine, PixiMajor, RuntimePin } from '../../src/ports/index.js';
import { loadStack } from './stacks.js';

/** How long a first choice waits to hear from every export. A slower one that disagrees costs a rebuild. */
const GRACE_MS = 250;

export interface EngineWishes {
  pixi: PixiMajor | 'auto';
  pin?: RuntimePin;
  /** A game's own, which leaves nothing to choose. */
  engine?: Engine;
}

interface ChoiceListener {
  warn(message: string): void;
  /** The stage has a new engine. */
  changed(): void;
}

/** Keeps a stage on the engine that its attributes and its exports call for. */
export class EngineChoice {
  readonly #stage: Stage;
  readonly #listener: ChoiceListener;
  readonly #exports = new Map<object, readonly ExportVersion[]>();
  readonly #expected = new Set<object>();
  #wishes: EngineWishes = { pixi: 'auto' };
  /** What the stage's present engine was made for. */
  #made: Engine | string | undefined;
  #stale = true;
  #settling: Promise<void> | undefined;
  #endGrace: (() => void) | undefined;
  #releases = 0;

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

  /** A source is loading, and has yet to tell its Spine version. */
  expect(source: object): void {
    this.#expected.add(source);
    if (this.#wishes.pixi !== 'auto') void this.idle(true);
  }

  /** Says what exports a source holds, and starts to fetch what reads them. */
  declare(source: object, exports: readonly ExportVersion[]): void {
    this.withdraw(source);
    if (exports.length) {
      this.#exports.set(source, exports);
      this.#stale = true;
    }
    void this.idle(true);
  }

  /** The engine stays as it is: a child that leaves is no reason to rebuild the others. */
  withdraw(source: object): void {
    this.#exports.delete(source);
    this.#expected.delete(source);
    if (!this.#expected.size) this.#endGrace?.();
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
    this.#endGrace?.();
    this.#stage.engine = this.#made = this.#settling = undefined;
    this.#stale = true;
  }

  async #settle(): Promise<void> {
    const releases = this.#releases;
    const isLive = () => releases === this.#releases;
    try {
      await this.#hearFromAll();
      while (isLive() && this.#stale) {
        const wanted = this.#wanted();
        const engine = wanted === this.#made ? this.#stage.engine : await this.#create();
        if (!isLive() || wanted !== this.#wanted()) continue;
        this.#stale = false;
        this.#made = wanted;
        if (engine) void engine.spine.prepare(this.#minors());
        if (engine === this.#stage.engine) continue;
        this.#stage.engine = engine;
        this.#listener.changed();
      }
    } finally {
      if (isLive()) this.#settling = undefined;
    }
  }

  async #hearFromAll(): Promise<void> {
    // The rest of the batch of elements gets its turn first.
    await Promise.resolve();
    const { pixi, engine } = this.#wishes;
    if (!this.#expected.size || this.#made || engine || pixi !== 'auto') return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, GRACE_MS);
      this.#endGrace = () => resolve(clearTimeout(timer));
    });
  }

  #major(): PixiMajor {
    const { pixi } = this.#wishes;
    return pixi === 'auto' ? autoPixi([...this.#exports.values()].flat()) : pixi;
  }

  #minors(): Set<string | undefined> {
    return new Set([...this.#exports.values()].flat().map(({ version }) => minorOf(version)));
  }

  #wanted(): Engine | string {
    return this.#wishes.engine ?? JSON.stringify([this.#major(), this.#wishes.pin]);
  }

  async #create(): Promise<Engine> {
    const { pixi, pin, engine: given } = this.#wishes;
    const warn = (message: string) => this.#listener.warn(message);
    const engine =
      given ?? (await loadStack(this.#major())).createEngine({ pin, warn, quietPrePasses: pixi === 'auto' });
    // What is on show stays until the new engine can draw it all.
    if (this.#stage.engine) await this.#stage.prepare(engine);
    return engine;
  }
}
