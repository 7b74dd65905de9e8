import type { ParticlesPort } from '../../engine/index.js';

export const createLegacyParticles: (PIXI: object, major: number, library: object | undefined, warn: (message: string) => void) => ParticlesPort | undefined = () => undefined;
