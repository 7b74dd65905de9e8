import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineBlendElement } from '../spine-blend.js';

export { SpineBlendElement };

define(SpineBlendElement);
