import type { Engine, Painter, ParticlesPort, TextPort } from '../ports/index.js';
import type { Warn } from '../shared/warn.js';

/** A lazy chunk with one Pixi major's real packages. Its engines share these ports, which hold no state. */
export interface Stack extends Pick<Engine, 'pixi' | 'display' | 'surface'> {
  readonly painter: Painter;
  text(): Promise<{ createText: () => TextPort | undefined }>;
  particles(): Promise<{ createParticles: (warn: Warn) => ParticlesPort | undefined }>;
}
