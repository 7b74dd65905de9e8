import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineGroupElement } from '../spine-group.js';

export { SpineGroupElement };

define(SpineGroupElement);
