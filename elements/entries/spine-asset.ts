import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineAssetElement } from '../spine-asset.js';

export { SpineAssetElement };

define(SpineAssetElement);
