import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineParticlesElement } from '../spine-particles.js';

export { SpineParticlesElement };

define(SpineParticlesElement);
