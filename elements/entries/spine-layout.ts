import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineLayoutElement } from '../spine-layout.js';

export { SpineLayoutElement };

define(SpineLayoutElement);
