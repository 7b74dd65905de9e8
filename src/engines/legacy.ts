import type { DisplayNode, EngineOptions, Texture } from '../ports/index.js';
import { runtimeAdapters } from './adapters.js';
import { forGames, type GameEngine } from './game-engine.js';
import { createCompositeSpinePort } from '../spine/composite.js';
import { warnInConsole } from '../shared/warn.js';
import { createLegacyAssets } from '../renderers/legacy/assets.js';
import { createLegacyDisplay } from '../renderers/legacy/display.js';
import type {
  LegacyLoader,
  LegacyMajor,
  LegacyNamespace,
  LegacyPixi,
} from '../renderers/legacy/namespace.js';
import { createLegacyParticles } from '../renderers/legacy/particles.js';
import { createLegacyPointer } from '../renderers/legacy/pointer.js';
import type { GivenRuntime } from './bind-each.js';
import { loadEffect } from './load-effect.js';
import { createLegacyPainter } from '../renderers/legacy/painter.js';
import { createLegacySurface } from '../renderers/legacy/surface.js';
import { createLegacyText } from '../renderers/legacy/text.js';

/** The `Spine` of whichever runtime read its export, or the container of a built-in one. */
export interface LegacySpine extends DisplayNode {
  readonly skeleton: object;
  readonly state: object;
}

/** What a Pixi 4 to 7 engine hands out. Its containers have the type that the game's `PIXI` gives them. */
export interface LegacyTypes<Pixi extends LegacyNamespace = LegacyNamespace> {
  container: InstanceType<Pixi['Container']> & DisplayNode;
  spine: InstanceType<Pixi['Container']> & LegacySpine;
  texture: Texture;
}

export type LegacyEngine<Pixi extends LegacyNamespace = LegacyNamespace> = GameEngine<LegacyTypes<Pixi>>;

/** Every option of the four factories. Each offers those that its major has a use for. */
export interface LegacyEngineOptions extends EngineOptions {
  /** The game's renderer, whose interaction manager reports every pointer move, over the layout or not. */
  renderer?: object;
  /** Loaders besides the shared one whose resources count as assets, such as `app.loader`. */
  loaders?: readonly LegacyLoader[];
  /** The particle library, where it is not on `PIXI.particles`. */
  particles?: object;
}

/** Throws unless the namespace is a Pixi of that major. */
export function expectPixi(namespace: LegacyNamespace | undefined, major: LegacyMajor): LegacyPixi {
  const needs = `createPixi${major}Engine needs the PIXI namespace of pixi.js ${major}`;
  const version = namespace?.VERSION;
  if (typeof version !== 'string' || !namespace?.Container) {
    throw new Error(`${needs}. Pass window.PIXI, or \`import * as PIXI from 'pixi.js'\`.`);
  }
  const found = parseInt(version);
  if (found === major) return namespace as LegacyPixi;
  const remedy = found >= 4 && found <= 8 ? ` Use spine-stage/pixi${found}.` : '';
  throw new Error(`${needs}, and was given ${version}.${remedy}`);
}

export function createLegacyEngine<Pixi extends LegacyNamespace>(
  PIXI: LegacyPixi,
  major: LegacyMajor,
  runtimes: readonly GivenRuntime[],
  { pin, warn = warnInConsole, renderer, loaders, particles }: LegacyEngineOptions,
): LegacyEngine<Pixi> {
  const assets = createLegacyAssets(PIXI, major, loaders);
  const painter = createLegacyPainter(PIXI, major);
  const adapters = runtimeAdapters(runtimes, { PIXI, warn, painter });
  const engine: GameEngine = forGames({
    pixi: major,
    assets,
    spine: createCompositeSpinePort(adapters, { assets, pin, warn }),
    display: { ...createLegacyDisplay(PIXI, major), pointer: createLegacyPointer(major, renderer) },
    text: createLegacyText(PIXI, major),
    particles: createLegacyParticles(PIXI, major, particles, warn),
    surface: createLegacySurface(PIXI, major),
    masks: painter,
    load: (feature) =>
      loadEffect(engine, feature, {
        filters: async () =>
          (await import('../renderers/legacy/filters.js')).createLegacyFilters(PIXI, major),
        tiles: async () => (await import('../renderers/legacy/tiles.js')).createLegacyTiles(PIXI, major),
      }),
  });
  return engine as LegacyEngine<Pixi>;
}
