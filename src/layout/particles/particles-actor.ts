import type { DisplayNode, Engine, PointMap, Rect } from '../../ports/index.js';
import { mapRect } from '../../shared/rects.js';
import { Actor } from '../../stage/actor.js';
import type { TintedEmitter } from './tinted-emitter.js';

/** One emitter's config with its textures. */
export interface ParticleSource {
  readonly autoplay: boolean;
  /** Throws if the engine cannot run the config. */
  createEmitter(engine: Engine): TintedEmitter;
}

/** A particle emitter on a stage, outside any layout. */
export class ParticlesActor extends Actor {
  #source: ParticleSource | undefined;
  #playing: boolean | undefined;
  #emitter: TintedEmitter | undefined;

  show(source: ParticleSource | undefined): void {
    this.#source = source;
    this.rebuild();
  }

  /** `undefined` uses the source's `autoplay`. */
  play(playing: boolean | undefined): void {
    this.#playing = playing;
    if (this.#emitter) this.#emitter.emit = playing ?? this.#source?.autoplay ?? false;
    this.invalidate();
  }

  emitOnce(): void {
    if (!this.stage?.reducedMotion) this.#emitter?.playOnce();
    this.invalidate();
  }

  override prepare(engine: Engine): Promise<unknown> | undefined {
    return this.#source && !engine.particles ? engine.load?.('particles') : undefined;
  }

  /** An emitter has no stable `bounds`, so a stage does not frame it, and the pointer does not hit it. */
  override drawnBounds(map: PointMap): Rect | undefined {
    const box = this.content && this.engine?.display.localBounds(this.content);
    return box && mapRect(box, map);
  }

  protected override build(engine: Engine): DisplayNode | undefined {
    this.#emitter = this.#source?.createEmitter(engine);
    this.play(this.#playing);
    return this.#emitter?.node;
  }

  protected override teardown(): void {
    this.#emitter?.destroy();
    this.#emitter = undefined;
  }

  protected override applyTint(color: number): void {
    this.#emitter?.setTint(color);
  }

  protected override get moving(): boolean {
    return !this.stage?.reducedMotion && Boolean(this.#emitter?.moving);
  }

  protected override step(seconds: number, seen: boolean): void {
    if (!seconds || !this.moving) return;
    this.#emitter?.update(seconds);
    if (seen) this.invalidate();
  }
}
