import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineSlotElement } from '../spine-slot.js';

export { SpineSlotElement };

define(SpineSlotElement);
