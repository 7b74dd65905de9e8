import * as spine from '@esotericsoftware/spine-pixi-v7';
import { bindToPixi7 } from '../../runtimes/esoteric/pixi7.js';
import { esotericRuntime } from '../../runtimes/esoteric/runtime.js';

export const bind = () => bindToPixi7(esotericRuntime(spine));
