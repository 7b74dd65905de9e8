import type { Texture } from './display.js';
import type { DisplayNode } from './node.js';

/** Moves only when told to, and starts with `emit` off whatever its config says. */
export interface Emitter {
  /** Whether new particles appear. It turns itself off after a positive `emitterLifetime`. */
  emit: boolean;
  /** The particles now alive. */
  readonly count: number;
  update(seconds: number): void;
  /** Emits for a positive `emitterLifetime`. Without one: a single wave, unless it is emitting already. */
  playOnce(): void;
  /** Removes the particles. The parent and the textures stay the caller's. */
  destroy(): void;
}

export interface ParticlesPort {
  /**
   * `config` is in the format of pixi-particles 4, or of `@pixi/particle-emitter` 5 with textures in place
   * of their names. `textures` are drawn where it has none of its own. Throws for a config it cannot run.
   */
  createEmitter(parent: DisplayNode, textures: readonly Texture[], config: object): Emitter;
}
