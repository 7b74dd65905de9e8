import '../../src/bundles/older-stacks.js';
import { define } from '../define.js';
import { SpineCameraElement } from '../spine-camera.js';

export { SpineCameraElement };

define(SpineCameraElement);
