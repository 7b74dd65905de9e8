export { ParticlesController } from './particles-controller.js';
export type { ParticleEntry, ParticleSettings } from './settings.js';
