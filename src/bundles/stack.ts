import type { Engine, EngineFeature, Painter, PixiMajor } from '../ports/index.js';
import type { Lazy } from '../shared/lazy.js';

export type StackName = PixiMajor | 'none';

/** A lazy chunk with a renderer: one Pixi major's real packages, or our own. Its engines share these ports, which hold no state. */
export interface Stack extends Pick<Engine, 'pixi' | 'display' | 'surface' | 'loadPixi'> {
  painter: () => Painter | Promise<Painter>;
  /** Fetches the port for each feature that only a Pixi has. */
  features?: { [Feature in Exclude<EngineFeature, 'masks' | 'isolation'>]: () => Promise<Engine[Feature]> };
}

export type Stacks = Partial<Record<StackName, Lazy<{ stack: Stack }>>>;
