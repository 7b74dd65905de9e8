import { Emitter, upgradeConfig } from '@pixi/particle-emitter';
import { particleEmitterPort } from '../renderers/shared/particles/particle-emitter.js';

export const particles = particleEmitterPort({ Emitter, upgradeConfig });
