import { Emitter, upgradeConfig } from '@pixi/particle-emitter';
import { particleEmitterPort } from '../../engines/shared/particles/particle-emitter.js';

export const createParticles = () => particleEmitterPort({ Emitter, upgradeConfig });
