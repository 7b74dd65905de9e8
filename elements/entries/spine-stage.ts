import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineStageElement } from '../spine-stage.js';

export { SpineStageElement };

define(SpineStageElement);
