import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineAnimElement } from '../spine-anim.js';

export { SpineAnimElement };

define(SpineAnimElement);
