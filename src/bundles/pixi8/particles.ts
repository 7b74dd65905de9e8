export { createPixi8Particles as createParticles } from '../../renderers/pixi8/particles.js';
