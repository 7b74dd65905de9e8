import type {
  DisplayNode,
  EngineOptions,
  EngineTypes,
  MutablePoint,
  Point,
  TextNode,
  Texture,
} from '../ports/index.js';
import { createLegacyAssets } from '../renderers/legacy/assets.js';
import { createLegacyDisplay } from '../renderers/legacy/display.js';
import type {
  LegacyLoader,
  LegacyMajor,
  LegacyNamespace,
  LegacyPixi,
} from '../renderers/legacy/namespace.js';
import { createLegacyPainter } from '../renderers/legacy/painter.js';
import { createLegacyParticles } from '../renderers/legacy/particles.js';
import { createLegacySurface } from '../renderers/legacy/surface.js';
import { createLegacyText } from '../renderers/legacy/text.js';
import { createPointer } from '../renderers/shared/pointer.js';
import { lazy } from '../shared/lazy.js';
import { warnInConsole } from '../shared/warn.js';
import { createCompositeSpinePort } from '../spine/composite.js';
import type { BuiltInRuntime } from '../spine/cores/bind-built-in.js';
import type { SpineRuntime } from '../spine/game-runtimes/discover.js';
import { runtimeAdapters } from './adapters.js';
import type { GivenRuntime } from './bind-each.js';
import { createGameEngine, type GameEngine } from './game-engine.js';
import { runtimesOfPixi4And5, runtimesOfPixi6And7 } from './legacy-runtimes.js';

const filters = lazy('filters on Pixi', () => import('../renderers/legacy/filters.js'));
const tiles = lazy('tiles on Pixi', () => import('../renderers/legacy/tiles.js'));

/** The `Spine` of whichever runtime read its export, or the container of a built-in one. */
export interface LegacySpine extends DisplayNode {
  readonly skeleton: object;
  readonly state: object;
}

/** The object types of a Pixi 4 to 7 engine. Containers have the type of the game's own `PIXI.Container`. */
export interface LegacyTypes<Pixi extends LegacyNamespace = LegacyNamespace> {
  container: InstanceType<Pixi['Container']> & DisplayNode;
  spine: InstanceType<Pixi['Container']> & LegacySpine;
  texture: Texture;
  text: (Pixi extends { Text: new (...args: never[]) => infer Text } ? Text : unknown) & TextNode;
}

export type LegacyEngine<Pixi extends LegacyNamespace = LegacyNamespace> = GameEngine<LegacyTypes<Pixi>>;

export interface LegacyEngineOptions<Runtime extends GivenRuntime = GivenRuntime> extends EngineOptions {
  /** One per Spine minor. On Pixi 6 and 7, by default those that the page's scripts loaded. */
  runtimes?: readonly Runtime[];
  /** The game's renderer, whose interaction manager reports every pointer move, over the layout or not. */
  renderer?: object;
  /** Loaders besides the shared one whose resources count as assets, such as `app.loader`. */
  loaders?: readonly LegacyLoader[];
  /** The particle library, where it is not on `PIXI.particles`. */
  particles?: object;
}

export interface Pixi4And5EngineOptions extends LegacyEngineOptions<BuiltInRuntime> {
  /** The pixi-spine to draw with: 1.x on Pixi 4, and 2.x on Pixi 5. Without `runtimes`, `PIXI.spine` by default. */
  runtime?: SpineRuntime;
}

/** Makes an engine on a game's own Pixi. It throws for another major, or without a Spine runtime. */
export type LegacyFactory<Options> = <Pixi extends LegacyNamespace>(
  PIXI: Pixi,
  options?: Options,
) => LegacyEngine<Pixi>;

function expectPixi(namespace: LegacyNamespace | undefined, major: LegacyMajor): LegacyPixi {
  const needs = `createPixi${major}Engine needs the PIXI namespace of pixi.js ${major}`;
  const version = namespace?.VERSION;
  if (typeof version !== 'string' || !namespace?.Container) {
    throw new Error(`${needs}. Pass window.PIXI, or \`import * as PIXI from 'pixi.js'\`.`);
  }
  if (major === 7 && /^7\.[01]\./.test(version))
    throw new Error(`createPixi7Engine needs pixi.js 7.2 or later, and was given ${version}.`);
  const found = parseInt(version);
  if (found === major) return namespace as LegacyPixi;
  const remedy = found >= 4 && found <= 8 ? ` Use spine-stage/pixi${found}.` : '';
  throw new Error(`${needs}, and was given ${version}.${remedy}`);
}

/** Pixi 4 calls this method `copy`. Code written for later majors, such as a particle emitter, needs it. */
function copyFrom(this: MutablePoint, { x, y }: Point): MutablePoint {
  this.set(x, y);
  return this;
}

type PointClasses = Record<'Point' | 'ObservablePoint', { prototype: { copyFrom?: unknown } }>;

export function legacyFactory(
  major: LegacyMajor,
): LegacyFactory<LegacyEngineOptions & { runtime?: SpineRuntime }> {
  return (namespace, options = {}) => {
    const PIXI = expectPixi(namespace, major);
    const { pin, warn = warnInConsole, renderer, loaders, particles } = options;
    const runtimes =
      major === 4 || major === 5
        ? runtimesOfPixi4And5(PIXI, major, options.runtimes, options.runtime)
        : runtimesOfPixi6And7(PIXI, major, options.runtimes, warn);
    const { Point, ObservablePoint } = PIXI as unknown as PointClasses;
    for (const { prototype } of [Point, ObservablePoint]) prototype.copyFrom ??= copyFrom;
    const assets = createLegacyAssets(PIXI, major, loaders);
    const painter = createLegacyPainter(PIXI, major);
    const adapters = runtimeAdapters(runtimes, { PIXI, warn, painter });
    const ports = {
      pixi: major,
      assets,
      spine: createCompositeSpinePort(adapters, { assets, pin, warn }),
      display: { ...createLegacyDisplay(PIXI, major), pointer: createPointer(major, renderer) },
      text: createLegacyText(PIXI, major),
      particles: createLegacyParticles(PIXI, major, particles, warn),
      surface: createLegacySurface(PIXI, major),
      masks: painter,
    };
    return createGameEngine<EngineTypes>(ports, {
      filters: async () => (await filters.load()).createLegacyFilters(PIXI, major),
      tiles: async () => (await tiles.load()).createLegacyTiles(PIXI, major),
    }) as LegacyEngine<typeof namespace>;
  };
}
