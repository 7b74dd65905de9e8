import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineBoneElement } from '../spine-bone.js';

export { SpineBoneElement };

define(SpineBoneElement);
