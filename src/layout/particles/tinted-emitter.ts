import type { DisplayNode, Emitter, ParticlesPort, SpriteNode, Texture } from '../../ports/index.js';
import { multiply, WHITE } from '../../shared/color.js';

/** Multiplies the colours that an emitter gives its particles. Before Pixi 8 a container has no tint. */
export class TintedEmitter {
  readonly node: DisplayNode;
  readonly #emitter: Emitter;
  readonly #ownTints = new Map<SpriteNode, number>();
  #tint = WHITE;

  constructor(port: ParticlesPort, node: DisplayNode, textures: readonly Texture[], config: object) {
    this.node = node;
    this.#emitter = port.createEmitter(node, textures, config);
  }

  get emit(): boolean {
    return this.#emitter.emit;
  }
  set emit(value: boolean) {
    this.#emitter.emit = value;
  }

  /** Whether it emits, or still has living particles. */
  get moving(): boolean {
    return this.#emitter.emit || this.#emitter.count > 0;
  }

  update(seconds: number): void {
    this.#untinted(() => this.#emitter.update(seconds));
  }

  playOnce(): void {
    this.#untinted(() => this.#emitter.playOnce());
  }

  setTint(color: number): void {
    this.#untinted(() => (this.#tint = color));
  }

  destroy(): void {
    this.#emitter.destroy();
    this.node.destroy();
  }

  /** Runs a change with the particles in their own colours. */
  #untinted(change: () => void): void {
    for (const [particle, tint] of this.#ownTints) particle.tint = tint;
    this.#ownTints.clear();
    change();
    if (this.#tint === WHITE) return;
    for (const particle of this.node.children as SpriteNode[]) {
      this.#ownTints.set(particle, particle.tint);
      particle.tint = multiply(particle.tint, this.#tint);
    }
  }
}
