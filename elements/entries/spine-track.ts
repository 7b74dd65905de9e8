import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineTrackElement } from '../spine-track.js';

export { SpineTrackElement };

define(SpineTrackElement);
