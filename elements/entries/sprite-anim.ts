import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpriteAnimElement } from '../sprite-anim.js';

export { SpriteAnimElement };

define(SpriteAnimElement);
