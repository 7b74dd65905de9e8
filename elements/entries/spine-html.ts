import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineHtmlElement } from '../spine-html.js';

export { SpineHtmlElement };

define(SpineHtmlElement);
