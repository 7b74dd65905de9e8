import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineStateElement } from '../spine-state.js';

export { SpineStateElement };

define(SpineStateElement);
