export { createPixi8Particles as createParticles } from '../../engines/pixi8/particles.js';
