import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineTextElement } from '../spine-text.js';

export { SpineTextElement };

define(SpineTextElement);
