import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineInstanceElement } from '../spine-instance.js';

export { SpineInstanceElement };

define(SpineInstanceElement);
