import type { ParticlesPort } from '../../engine/index.js';

export const createPixi8Particles: () => ParticlesPort | undefined = () => undefined;
