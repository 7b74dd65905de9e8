import type { Engine, Painter, ParticlesPort, PixiMajor, TextPort } from '../ports/index.js';
import type { Warn } from '../shared/warn.js';

export type StackName = PixiMajor | 'none';

/** A lazy chunk with a renderer: one Pixi major's real packages, or our own. Its engines share these ports, which hold no state. */
export interface Stack extends Pick<Engine, 'pixi' | 'display' | 'surface'> {
  painter: () => Painter | Promise<Painter>;
  // Only a Pixi has what follows.
  namespace?: () => Promise<object>;
  text?(): Promise<{ createText: () => TextPort | undefined }>;
  filters?: () => Promise<Pick<Engine, 'filters'>>;
  tiles?: () => Promise<Pick<Engine, 'tiles'>>;
  particles?(): Promise<{ createParticles: (warn: Warn) => ParticlesPort | undefined }>;
}

export type StackLoaders = Partial<Record<StackName, () => Promise<{ stack: Stack }>>>;
