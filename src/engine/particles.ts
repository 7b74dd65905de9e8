import type { DisplayNode, Texture } from './display.js';

export interface Emitter {
  emit: boolean;
  update(seconds: number): void;
  playOnce(): void;
  destroy(): void;
}

export interface ParticlesPort {
  createEmitter(parent: DisplayNode, textures: readonly Texture[], config: object): Emitter;
}
