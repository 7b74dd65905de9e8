import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineConstraintElement } from '../spine-constraint.js';

export { SpineConstraintElement };

define(SpineConstraintElement);
