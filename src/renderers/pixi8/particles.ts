import { Emitter, upgradeConfig } from '@pixi/particle-emitter';
import type { ParticlesPort } from '../../ports/index.js';
import { particleEmitterPort } from '../shared/particles/particle-emitter.js';

/** The emitter has no Pixi 8 release, so it is bundled in, running on `particles-host.ts`. */
export function createPixi8Particles(): ParticlesPort {
  return particleEmitterPort({ Emitter, upgradeConfig });
}
