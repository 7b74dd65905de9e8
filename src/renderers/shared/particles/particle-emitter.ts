import type { ParticlesPort, Texture } from '../../../ports/index.js';
import { MANUAL_UPDATE, wrapEmitter, type LibraryEmitter } from './emitter.js';
import { compilePath } from './path.js';

interface Behavior {
  type: string;
  config?: Record<string, unknown>;
}

interface Config {
  behaviors: Behavior[];
}

interface OldConfig {
  spawnType?: string;
  rotationSpeed?: { min?: number; max?: number };
  rotationAcceleration?: number;
}

interface EmitterPackage {
  Emitter: {
    new (parent: object, config: Config): LibraryEmitter & { emitNow(): void };
    knownBehaviors: object;
  };
  upgradeConfig(config: OldConfig, art: readonly Texture[]): Config;
}

interface Curve {
  list: { time: number; value: unknown }[];
}

/** The library's `upgradeConfig`, mended where its result would not move as pixi-particles does. */
function upgrade(library: EmitterPackage, old: OldConfig, textures: readonly Texture[]): Config {
  const ignored = old.spawnType === 'burst' ? { startRotation: undefined } : {};
  const complete = { speed: { start: 0, end: 0 }, ...old, ...ignored };
  const config = library.upgradeConfig(complete, textures);
  const acceleration = config.behaviors.find(({ type }) => type === 'moveAcceleration')?.config;
  const spins = old.rotationAcceleration || old.rotationSpeed?.min || old.rotationSpeed?.max;
  if (acceleration && spins) acceleration.rotate = false;
  return config;
}

const isCurve = (value: unknown): value is Curve => Array.isArray((value as Partial<Curve> | null)?.list);

/** The emitter throws on a curve that is constant, or that ends before the particle does. */
function holdLastValue(curve: Curve): Curve {
  const end = { time: Infinity, value: curve.list.at(-1)?.value };
  return { ...curve, list: [...curve.list, end, end] };
}

function prepare({ type, config = {} }: Behavior): Behavior {
  const mended = Object.fromEntries(
    Object.entries(config).map(([key, value]) => [key, isCurve(value) ? holdLastValue(value) : value]),
  );
  if (type === 'movePath' && typeof config.path === 'string') mended.path = compilePath(config.path);
  return { type, config: mended };
}

/** Particles on `@pixi/particle-emitter` 5, which reads both config formats. */
export function particleEmitterPort(module: object): ParticlesPort {
  const library = module as EmitterPackage;
  const { knownBehaviors } = library.Emitter;
  return {
    createEmitter(parent, textures, given) {
      const config = 'behaviors' in given ? (given as Config) : upgrade(library, given, textures);
      const unknown = config.behaviors.find(({ type }) => !Object.hasOwn(knownBehaviors, type));
      if (unknown) {
        const known = Object.keys(knownBehaviors).join(', ');
        throw new Error(`there is no behavior "${unknown.type}". Use one of ${known}`);
      }
      const behaviors = config.behaviors.map(prepare);
      if (!behaviors.some(({ type }) => /^(texture|animated)/.test(type))) {
        behaviors.push({ type: 'textureRandom', config: { textures } });
      }
      const emitter = new library.Emitter(parent, { ...config, ...MANUAL_UPDATE, behaviors });
      return wrapEmitter(emitter, () => emitter.emitNow());
    },
  };
}
