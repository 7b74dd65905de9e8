import type { ParticlesPort, Texture } from '../../ports/index.js';
import { MANUAL_UPDATE, wrapEmitter, type LibraryEmitter } from '../shared/particles/emitter.js';
import { particleEmitterPort } from '../shared/particles/particle-emitter.js';

interface PixiParticles {
  Emitter: new (
    parent: object,
    textures: readonly Texture[],
    config: object,
  ) => LibraryEmitter & { particleConstructor: unknown; _spawnTimer: number };
  PathParticle: unknown;
}

function pixiParticlesPort(library: PixiParticles): ParticlesPort {
  return {
    createEmitter(parent, textures, config: { behaviors?: unknown; extraData?: { path?: string } }) {
      if (config.behaviors) {
        throw new Error(
          'it is in the format of @pixi/particle-emitter 5, and the game has pixi-particles 4. ' +
            'Write it in the older format, which has no "behaviors"',
        );
      }
      const emitter = new library.Emitter(parent, textures, {
        pos: { x: 0, y: 0 },
        ...config,
        ...MANUAL_UPDATE,
      });
      if (config.extraData?.path) emitter.particleConstructor = library.PathParticle;
      return wrapEmitter(emitter, () => {
        // This library has no call for one wave, so one is made due now, with no lifetime to cut it short.
        Object.assign(emitter, { emit: true, _spawnTimer: 0, _emitterLife: -1 });
        emitter.update(0);
        Object.assign(emitter, { emit: false, _spawnTimer: 0 });
      });
    },
  };
}

/** Particles on the game's own library: the one given, else `PIXI.particles`. */
export function createLegacyParticles(
  PIXI: { particles?: object },
  major: number,
  given: object | undefined,
  warn: (message: string) => void,
): ParticlesPort | undefined {
  const library = given ?? PIXI.particles;
  // Pixi 4 has a `particles` namespace of its own, which holds no emitter until a library adds one.
  if (!library || !('Emitter' in library)) return undefined;
  if ('upgradeConfig' in library) return particleEmitterPort(library);
  if (major < 7) return pixiParticlesPort(library as PixiParticles);
  warn('pixi-particles does not run on Pixi 7, so there are no particles. Use @pixi/particle-emitter 5.');
  return undefined;
}
