import type { ParticlesPort } from '../../engine/index.js';

export const createParticles: (warn: (message: string) => void) => ParticlesPort | undefined = () => undefined;
