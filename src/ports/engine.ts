import type { AssetsPort } from './assets.js';
import type { DisplayPort, Texture } from './display.js';
import type { FiltersPort, TilesPort } from './effects.js';
import type { DisplayNode } from './node.js';
import type { Painter } from './painter.js';
import type { ParticlesPort } from './particles.js';
import type { SpinePort } from './spine.js';
import type { SurfacePort } from './surface.js';
import type { TextNode, TextPort } from './text.js';

export type PixiMajor = 4 | 5 | 6 | 7 | 8;

/** Export minor to the runtime minor that reads it. `*` stands for exports that name no version. */
export type RuntimePin = Readonly<Record<string, string>>;

/** The classes that an engine hands to a game. */
export interface EngineTypes {
  container: DisplayNode;
  spine: DisplayNode;
  texture: Texture;
  text: TextNode;
}

/** What an engine may download only once a scene needs it. */
export type EngineFeature = 'text' | 'particles' | 'masks' | 'filters' | 'isolation' | 'tiles';

/** A renderer and Spine runtimes behind ports. A port that is `undefined` is a feature that the engine does not have. */
export interface Engine<Types extends EngineTypes = EngineTypes> {
  /** `undefined` for the elements' engine that has no Pixi. */
  readonly pixi: PixiMajor | undefined;
  /** Never set. It lets TypeScript infer `Types` from any kind of engine. */
  readonly types?: Types;
  readonly spine: SpinePort<Types['spine']>;
  readonly display: DisplayPort<Types['container']>;
  readonly assets: AssetsPort;
  readonly text?: TextPort;
  readonly particles?: ParticlesPort;
  readonly masks?: Pick<Painter, 'createHolder'>;
  readonly filters?: FiltersPort;
  /** Draws at least the one look that `isolate` needs, an `opacity()`, which takes no Pixi. */
  readonly isolation?: FiltersPort;
  readonly tiles?: TilesPort;
  readonly surface?: SurfacePort;
  /** On the elements' own engines: fetches the rest of their Pixi, and gives all that it exports. */
  loadPixi?(): Promise<object>;
  /** Fetches a feature's code. Its port is defined once this resolves. `baking` has none: see `Rig.baked`. */
  load?(feature: EngineFeature | 'baking'): Promise<void>;
}

/** What every engine factory takes. */
export interface EngineOptions {
  pin?: RuntimePin;
  /** Where cross-reads and missing features are reported. `console.warn` by default. */
  warn?: (message: string) => void;
}
